import type {Lesson} from '../lesson.js';
import {page, practice} from '../write.js';

export const zugzwang: Lesson = {
	id: 'zugzwang',
	title: 'Running out of moves',
	topic: 'zugzwang',
	pages: [
		page({
			text: "You cannot pass. Red has only columns 3 and 7 left, and each lies under a threat of Yellow's. Red must play one, and lose. This is called zugzwang.",
			moves: '43227244656545565224214651166111',
			yellow: 'c3 g3',
		}),
		page({
			text: 'So count the safe moves. Here there are three, all in column 1. With an odd number, the player to move gets the last: Yellow, Red, Yellow, and Red has run out.',
			moves: '43227244656545565224214651166',
			yellow: 'c3 g3',
			line: '11133',
		}),
		page({
			text: 'Whoever runs out must give something up. Column 5 lets Yellow make four, so Red must play column 2, under its own threat. Yellow blocks, and the threat is gone.',
			moves: '447443361677644733661773361111',
			red: 'b2',
			yellow: 'e2',
		}),
	],
	exercises: [
		practice({
			ask: 'Take the last safe move, and play on to four.',
			moves: '46214443224455552176166265512177163333',
			answers: '3',
			playsOut: true,
			point: 'Yellow had only column 7 left, and had to play under your threat.',
		}),
		practice({
			ask: 'Make Red run out of safe moves, and play on to four.',
			moves: '5322552757337335235274774442666611116',
			answers: '6',
			playsOut: true,
			point: 'Red ran out first, gave up its own threat, and then had to play under yours.',
		}),
		practice({
			ask: 'Count the safe moves, and play on to four.',
			moves: '767377461373337144166434422256',
			answers: '6',
			playsOut: true,
			point: 'Column 6 left an even number of safe moves, so you had the last, and Yellow ran out.',
		}),
	],
};
