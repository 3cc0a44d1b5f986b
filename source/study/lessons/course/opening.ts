import type {Lesson} from '../lesson.js';
import {page, practice} from '../write.js';

export const opening: Lesson = {
	id: 'opening',
	title: 'The opening',
	summary: 'Where to drop your first discs, and why the middle is best.',
	pages: [
		page({
			text: 'Start in the middle. There are 69 ways to make four, and 51 of them use column 4. If both sides play perfectly, starting in column 4 wins. Columns 3 and 5 draw, and the rest lose.',
			moves: '',
			play: 'd1',
		}),
		page({
			text: 'If Yellow answers in the middle, play the middle again. It is the only move that still wins. Only a computer can work out why, so just remember it.',
			moves: '44',
			play: 'd3',
		}),
		page({
			text: 'If Yellow answers to the left of the middle, as here, play column 6. If Yellow answers to the right of the middle, play column 2.',
			moves: '43',
			play: 'f1',
		}),
		page({
			text: 'If you go second, take the middle too. A perfect player will still beat you, but you will last longest. The middle leaves Red just one move that wins.',
			moves: '4',
			play: 'd2',
		}),
		page({
			text: 'Watch the bottom row, where the quickest losses come. If Red gets column 5 here, Red threatens columns 3 and 7 at once. Yellow should take column 5 first.',
			moves: '446',
			play: 'e1',
		}),
	],
	exercises: [
		practice({
			ask: 'Yellow has answered in the middle. Play the only move that still wins.',
			moves: '44',
			answers: '4',
		}),
		practice({
			ask: 'Yellow has answered on the right. Play a move that still wins.',
			moves: '45',
			answers: '21',
			point:
				'Playing on the other side wins. The middle would only draw. To learn what comes next, choose Training.',
		}),
		practice({
			ask: 'Red is about to make a double threat. Stop it.',
			moves: '443',
			answers: '52',
			point: 'Your disc stops Red from making three in the bottom row with a hole at each end.',
		}),
		practice({
			ask: 'Red started at the edge, which is a mistake. Play a column that wins.',
			moves: '1',
			answers: '4236',
			point: 'Column 4 wins, and so do columns 2, 3 and 6. In a game, just take the middle.',
		}),
	],
};
