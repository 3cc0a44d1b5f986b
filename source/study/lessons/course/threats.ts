import {topicTitles} from '../../puzzles/topics.js';
import type {Lesson} from '../lesson.js';
import {page, practice} from '../write.js';

export const threats: Lesson = {
	id: 'threats',
	title: topicTitles.threats,
	summary: 'Spot three in a line, and block the fourth in time.',
	topic: 'threats',
	pages: [
		page({
			text: 'A threat is an empty hole where one more disc would make four. Red has three in the bottom row, so the marked hole in column 7 is a threat. Yellow must block it now.',
			moves: '43546',
			red: 'g1',
		}),
		page({
			text: 'The gap can be in the middle. Red has columns 3, 4 and 6 of the bottom row, so column 5 is a threat. Look for three discs and one hole in a line.',
			moves: '44336',
			red: 'e1',
		}),
		page({
			text: "Diagonals are the easiest to miss. Red's diagonal goes up from column 3, and needs only the marked hole. After each move, look along every line through the new disc.",
			moves: '344566565',
			red: 'f4',
		}),
		page({
			text: 'Ask two questions each turn. Can I make four? If not, can my opponent? Here Red threatens column 3. But Yellow need not block, because column 1 makes four first.',
			moves: '3312473465425',
			red: 'c4',
			play: 'a2',
		}),
	],
	exercises: [
		practice({ask: "Find Yellow's threat, and block it.", moves: '636343', answers: '3'}),
		practice({ask: "Find Red's threat, and block it.", moves: '7277414724566', answers: '5'}),
		practice({
			ask: 'Block again. This threat is harder to see.',
			moves: '4723343433441',
			answers: '2',
			point: "Red's diagonal from the bottom left corner had a gap in column 2, row 2.",
		}),
		practice({
			ask: 'Can you make four? If not, can Yellow?',
			moves: '514644323452',
			answers: '6',
			point: 'Yellow threatened column 3, but you made four first.',
		}),
	],
};
