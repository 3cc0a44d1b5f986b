import {topicTitles} from '../../puzzles/topics.js';
import type {Lesson} from '../lesson.js';
import {page, practice} from '../write.js';

export const zugzwang: Lesson = {
	id: 'zugzwang',
	title: topicTitles.zugzwang,
	summary: 'Leave your opponent with nothing but moves that lose.',
	topic: 'zugzwang',
	pages: [
		page({
			text: 'You cannot skip a turn. Red has only columns 3 and 7 left, and both are just under a yellow threat. Red is out of safe moves, and must let Yellow win.',
			moves: '43227244656545565224214651166111',
			yellow: 'c3 g3',
		}),
		page({
			text: 'So count the safe moves. Column 1 has three empty holes, all safe. Yellow takes one, which leaves two. Leave an even number, and the last safe move is yours. Then Red has none.',
			moves: '43227244656545565224214651166',
			yellow: 'c3 g3',
			line: '11133',
		}),
		page({
			text: 'Being out of safe moves can also cost you a threat. Column 5 would let Yellow make four. So Red must play column 2, under a red threat. Yellow blocks, and the threat is gone.',
			moves: '447443361677644733661773361111',
			red: 'b2',
			yellow: 'e2',
		}),
	],
	exercises: [
		practice({
			ask: 'Take the last safe move, and play on until you win.',
			moves: '46214443224455552176166265512177163333',
			answers: '3',
			playsOut: true,
			point: 'Yellow had only column 7 left, and had to play under your threat.',
		}),
		practice({
			ask: 'Make Red run out of safe moves, and play on until you win.',
			moves: '5322552757337335235274774442666611116',
			answers: '6',
			playsOut: true,
			point: 'Red ran out first, and had to waste a threat. Then Red had to play under yours.',
		}),
		practice({
			ask: 'Count the safe moves, and play on until you win.',
			moves: '767377461373337144166434422256',
			answers: '6',
			playsOut: true,
			point:
				'Column 6 left an even number of safe moves. So you got the last one, and Yellow ran out.',
		}),
	],
};
