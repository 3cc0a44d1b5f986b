import type {Lesson} from '../lesson.js';
import {page, practice} from '../write.js';

export const underThreat: Lesson = {
	id: 'under-threat',
	title: 'Never play under one',
	topic: 'under-threat',
	pages: [
		page({
			text: 'A threat can hang in the air. Red has three in row 2, and needs column 1 or 5. A disc there would fall to row 1, so nobody can win or block there yet.',
			moves: '742344342',
			red: 'a2 e2',
		}),
		page({
			text: "Yellow has played column 5, just under Red's threat, and Red makes four on top. Before you drop a disc, look at the cell above it.",
			moves: '7423443425',
			red: 'e2',
			line: '5',
		}),
		page({
			text: 'Do not play under your own threat either, without a reason. If Red plays column 4, Yellow blocks on top. Left alone, the threat keeps Yellow out of that column.',
			moves: '3524356553',
			red: 'd3',
		}),
	],
	exercises: [
		practice({
			ask: 'One column loses at once. Play any other.',
			moves: '5445374554',
			answers: '342517',
			point: "Column 6 was the one to avoid: Yellow's diagonal needs row 2 there.",
		}),
		practice({
			ask: 'Two columns lose at once. Keep out of both.',
			moves: '54435455344',
			answers: '43517',
			point: "Columns 2 and 6 lie under the two ends of Red's three in row 2.",
		}),
		practice({
			ask: 'One column loses at once, and one wastes your threat. Find the third.',
			moves: '43227244656545565224214651166',
			answers: '1',
			point:
				"Column 3 lies under Red's threat, and column 7 under yours. Column 1 leaves both alone.",
		}),
		practice({
			ask: 'Only one column is safe. Find it.',
			moves: '45663334556653511714431154173',
			answers: '4',
			point: 'Columns 2, 6 and 7 each let Red make four on top. Column 4 is safe.',
		}),
	],
};
