import type {Lesson} from '../lesson.js';
import {page, practice} from '../write.js';

export const opening: Lesson = {
	id: 'opening',
	title: 'The opening',
	pages: [
		page({
			text: 'Start in the middle. Of the 69 possible fours, 51 use column 4, and only 15 use column 1. With perfect play, column 4 wins, 3 and 5 draw, and the rest lose.',
			moves: '',
			play: 'd1',
		}),
		page({
			text: 'If Yellow answers in the middle, play the middle again. It is the only move that still wins. The reason is deep: it takes a solver.',
			moves: '44',
			play: 'd3',
		}),
		page({
			text: 'If Yellow answers anywhere else, play on the far side, next to the edge: column 6 here, or column 2 if Yellow is on the right. Here the middle would only draw.',
			moves: '43',
			play: 'f1',
		}),
		page({
			text: 'Going second, take the middle too. Against perfect play you lose, but column 4 holds out longest, and then Red has just one winning move.',
			moves: '4',
			play: 'd2',
		}),
		page({
			text: 'Watch the bottom row, where the quickest losses come. If Red gets column 5 here, it threatens 3 and 7 at once. Yellow should take column 5 first.',
			moves: '446',
			play: 'e1',
		}),
	],
	exercises: [
		practice({
			ask: 'One column keeps the win. The reason is deep, so trust the rule.',
			moves: '44',
			answers: '4',
		}),
		practice({
			ask: 'Yellow has answered on the right. Keep the win.',
			moves: '45',
			answers: '21',
			point:
				'The far side wins, and the middle would only draw. Training goes on from here. Against an edge, it picks another winning move.',
		}),
		practice({
			ask: 'Five columns lose in a few moves. Play one of the others.',
			moves: '443',
			answers: '52',
			point: 'A disc beside the pair stops Red from making three with both ends open.',
		}),
		practice({
			ask: 'Red began on the edge, which loses. Take a winning column.',
			moves: '1',
			answers: '4236',
			point:
				'Column 4 wins, and so do 2, 3 and 6. The reason is deep, so in a game just take the middle.',
		}),
	],
};
