import {topicTitles} from '../../puzzles/topics.js';
import type {Lesson} from '../lesson.js';
import {page, practice} from '../write.js';

export const underThreat: Lesson = {
	id: 'under-threat',
	title: topicTitles['under-threat'],
	summary: 'Some columns let your opponent win on top of your disc.',
	topic: 'under-threat',
	pages: [
		page({
			text: 'A threat can hang in the air. Red has three in row 2, and needs one of the marked holes. But a disc in column 1 or 5 would fall past the hole, so nobody can fill it yet.',
			moves: '742344342',
			red: 'a2 e2',
		}),
		page({
			text: "Yellow has played column 5, just under Red's threat, so now Red makes four on top. Before you drop a disc, look at the hole above where it will land.",
			moves: '7423443425',
			red: 'a2 e2',
			line: '5',
		}),
		page({
			text: 'Playing under your own threat wastes it. If Red plays column 4, Yellow blocks on top. If Red waits, Yellow can never play that column safely.',
			moves: '3524356553',
			red: 'd3',
		}),
	],
	exercises: [
		practice({
			ask: 'One column loses at once. Play any other.',
			moves: '5445374554',
			answers: '342517',
			point:
				'Column 6 was the one to avoid: Yellow would have made a diagonal on top of your disc.',
		}),
		practice({
			ask: 'Two columns lose at once. Keep out of both.',
			moves: '54435455344',
			answers: '43517',
			point:
				'Red has three in row 2. After column 2 or 6, Red would have made four on top of your disc.',
		}),
		practice({
			ask: 'One column loses at once, and one wastes your threat. Find a better one.',
			moves: '43227244656545565224214651166',
			answers: '1',
			point:
				"A disc in column 3 lands under Red's threat, and one in column 7 lands under yours. Column 1 leaves both alone.",
		}),
		practice({
			ask: 'Only one column is safe. Find it.',
			moves: '45663334556653511714431154173',
			answers: '4',
			point: 'Columns 2, 6 and 7 each let Red make four on top. Column 4 is safe.',
		}),
	],
};
