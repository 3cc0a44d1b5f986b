import {topicTitles} from '../../puzzles/topics.js';
import type {Lesson} from '../lesson.js';
import {page, practice} from '../write.js';

export const doubleThreat: Lesson = {
	id: 'double-threat',
	title: topicTitles['double-threat'],
	summary: 'Make two threats at once. Your opponent can block only one.',
	topic: 'double-threat',
	pages: [
		page({
			text: 'One threat can be blocked, but two at once win. Follow the numbers: Red plays column 3, and threatens columns 2 and 6. Yellow can block only one.',
			moves: '4455',
			line: '326',
		}),
		page({
			text: 'The threats can be on different lines. Here Yellow plays column 4. That one disc makes three up the column, and three on a diagonal.',
			moves: '543436333',
			line: '445',
		}),
		page({
			text: 'You must stop a double threat before it is made. Red has two discs side by side, with room at both ends. Yellow must play next to them now, in column 3 or 6.',
			moves: '445',
			play: 'c1 f1',
		}),
	],
	exercises: [
		practice({ask: 'Make two threats with one disc.', moves: '22412466', answers: '5'}),
		practice({ask: 'Make two threats, above the bottom row.', moves: '3745443312', answers: '2'}),
		practice({ask: 'Make two threats, on different lines.', moves: '74133655643', answers: '4'}),
		practice({
			ask: 'Yellow is about to make a double threat. Stop it.',
			moves: '3365342553',
			answers: '426',
			point:
				'Yellow wanted column 4, to get three in row 2 with a hole at each end. Your disc stops that.',
		}),
	],
};
