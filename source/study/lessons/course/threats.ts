import type {Lesson} from '../lesson.js';
import {page, practice} from '../write.js';

export const threats: Lesson = {
	id: 'threats',
	title: 'See and block a threat',
	topic: 'threats',
	pages: [
		page({
			text: 'A threat is an empty cell that would complete a four. Red has three in the bottom row, and threatens column 7. Yellow must block there now.',
			moves: '43546',
			red: 'g1',
		}),
		page({
			text: 'The gap can be in the middle. Red holds columns 3, 4 and 6 of the bottom row, so column 5 is a threat. Look for three in any four cells.',
			moves: '44336',
			red: 'e1',
		}),
	],
	exercises: [
		practice({ask: 'Block the threat.', moves: '43546', answers: '7'}),
		practice({ask: 'Block the threat.', moves: '44336', answers: '5'}),
		practice({ask: 'Block the threat.', moves: '4455632', answers: '7'}),
	],
};
