import type {Lesson} from '../lesson.js';
import {page, picturePage, planPractice} from '../write.js';

export const findingAPlan: Lesson = {
	id: 'finding-a-plan',
	title: 'Finding a plan',
	summary: 'Picture who gets each hole, and look for your four.',
	pages: [
		picturePage({
			text: 'To find a plan, try a move in your head. Red has tried column 5. Now fill up each column: Yellow gets the next hole, Red the one on top, and so on. This is the picture.',
			moves: '436363355',
		}),
		picturePage({
			text: 'Look for your four in it. Red gets the diagonal from column 3, row 4 down to column 6. It needs column 4, which has an odd number of empty holes. That is the key column.',
			moves: '436363355',
			four: 'own',
			key: 4,
		}),
		picturePage({
			text: 'Look for their four too. Had Red tried column 4, every hole above it would change hands. Red would get no four, and Yellow would get row 3. So Red would try another move.',
			moves: '436363354',
			four: 'theirs',
		}),
		picturePage({
			text: 'Here is a quick way, on a new board. In a column with an even number of empty holes, you get rows 2, 4 and 6. In an odd one, you get rows 3 and 5. First try moves that leave few odd columns.',
			moves: '44426555462',
			four: 'own',
		}),
		page({
			text: 'If no move gives a good picture, make a threat first, as Red does here in column 7. Yellow must block, and those two discs change the picture. Then try each move again.',
			moves: '444444533353765572',
			play: 'g3',
		}),
	],
	exercises: [
		planPractice({moves: '4366753357', lead: '3', key: 4, how: 'find'}),
		planPractice({moves: '42676243', lead: '7', how: 'find'}),
		planPractice({moves: '344444463', lead: '6', how: 'find'}),
		planPractice({moves: '442324223', lead: '45', how: 'find'}),
	],
};
