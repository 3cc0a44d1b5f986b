import type {Lesson} from '../lesson.js';
import {page, practice} from '../write.js';

export const doubleThreat: Lesson = {
	id: 'double-threat',
	title: 'Double threats',
	topic: 'double-threat',
	pages: [
		page({
			text: 'One threat gets blocked, but two at once win. Red plays column 3, and threatens columns 2 and 6. Yellow can block only one.',
			moves: '4455',
			line: '326',
		}),
		page({
			text: 'The threats can be on different lines. Look for a cell that adds to two pairs at once. In column 4, Yellow gets three upright and three on a diagonal.',
			moves: '543436333',
			line: '445',
		}),
		page({
			text: 'Once it is there, it is too late, so stop it a move early. Red has a pair with room at both ends. Yellow must play beside it now, in column 3 or 6.',
			moves: '445',
			play: 'c1 f1',
		}),
	],
	exercises: [
		practice({ask: 'Make two threats with one disc.', moves: '22412466', answers: '5'}),
		practice({ask: 'Make two threats, above the bottom row.', moves: '3745443312', answers: '2'}),
		practice({ask: 'Make two threats, on different lines.', moves: '74133655643', answers: '4'}),
		practice({
			ask: 'Yellow is one move from a double threat. Stop it.',
			moves: '3365342553',
			answers: '426',
			point:
				'Yellow wanted column 4, for three in row 2 with both ends open. Your disc spoils that.',
		}),
	],
};
