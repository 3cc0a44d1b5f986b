import {topicTitles} from '../../puzzles/topics.js';
import type {Lesson} from '../lesson.js';
import {page, practice} from '../write.js';

export const sequence: Lesson = {
	id: 'sequence',
	title: topicTitles.sequence,
	summary: 'Make your opponent block again and again, until you win.',
	topic: 'sequence',
	pages: [
		page({
			text: 'A threat must be blocked, so you know what comes next. Red plays column 6, and Yellow must block in column 7. Then column 5 makes two threats. This is a chain of threats.',
			moves: '7451563344',
			line: '67545',
		}),
		page({
			text: 'The order matters. If Red starts in column 5, Yellow blocks and the win is gone. So find every move that makes a threat. Play each chain in your head first.',
			moves: '7451563344',
			play: 'f2',
		}),
		page({
			text: 'A block can help you, by filling a hole. Red plays column 6, so Yellow must fill the hole in column 5. Red plays column 6 again, and has two threats just above that block.',
			moves: '2243213373433444',
			line: '65655',
		}),
	],
	exercises: [
		practice({
			ask: 'Force a block, and then make two threats.',
			moves: '675442546726',
			answers: '5',
		}),
		practice({ask: 'Win with a chain of threats.', moves: '444263347522266', answers: '5'}),
		practice({
			ask: 'Start far from the other discs. Build on the discs that block you.',
			moves: '454444555535',
			answers: '1',
		}),
		practice({
			ask: 'This chain is longer: it takes four threats.',
			moves: '2376564663273',
			answers: '5',
		}),
	],
};
