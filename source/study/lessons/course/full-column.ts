import type {Lesson} from '../lesson.js';
import {page, planPractice} from '../write.js';

const moves: string = '4156545547533443311114';

export const fullColumn: Lesson = {
	id: 'full-column',
	title: 'When a column fills',
	summary: 'Where to play when you cannot play on top: the last step of the rule.',
	pages: [
		page({
			text: 'Red is following a plan. But Yellow has just filled column 4, so Red cannot play on top. The rule has a last step for this. Cross out the bad holes, and choose among the rest.',
			moves,
		}),
		page({
			text: 'First cross out any hole just under their threat, as in column 2. It would lose at once. Then cross out any hole just under your own threat, which it would waste.',
			moves,
			yellow: 'b2',
			crossed: 'b1',
		}),
		page({
			text: "A plan may name a key column, which is one to keep out of. Cross that out next. Red's is column 6: Red waits for Yellow to play there, and then gets row 3 for a four.",
			moves,
			crossed: 'b1 f2',
		}),
		page({
			text: 'Then cross out rows 1, 3 and 5, as in column 3. A disc in row 2, 4 or 6 leaves an even number of holes above it. So you can go on playing on top in that column.',
			moves,
			crossed: 'b1 f2 c5',
		}),
		page({
			text: 'Skip any crossing out that would leave no hole at all. Of those left, take the highest. Here columns 1 and 5 are level, so Red takes the nearer to the middle, column 5.',
			moves,
			crossed: 'b1 f2 c5',
			play: 'e6',
		}),
	],
	exercises: [
		planPractice({
			ask: 'Yellow has just filled column 5.',
			...{moves: '444364437554', lead: '5', key: 6},
			how: {after: '52222557722115'},
		}),
		planPractice({
			ask: 'Red has just filled column 1.',
			...{moves: '44146445323', lead: '3', key: 5},
			how: {after: '34311117733771'},
		}),
		planPractice({
			ask: 'Yellow has just filled column 5.',
			...{moves: '41535547', lead: '4', key: 1},
			how: {after: '4443355776633775'},
		}),
	],
};
