import type {Lesson} from '../lesson.js';
import {picturePage, planPractice} from '../write.js';

export const pairs: Lesson = {
	id: 'pairs',
	title: 'Pairs',
	summary: 'Mend a bad picture, by answering one hole with another.',
	pages: [
		picturePage({
			text: 'Yellow has tried column 2, and gets row 2. But the picture gives Red the bottom row, from column 4 to 7. Red needs columns 6 and 7 for that, and both can be played now.',
			moves: '44234342',
			four: 'theirs',
		}),
		picturePage({
			text: 'Call those two holes a pair. If Red takes one, Yellow takes the other, and not the hole on top. So Red can never get both. Picture both as filled: Red gets the next hole up.',
			moves: '44234342',
			four: 'own',
			pair: 'f1 g1',
		}),
		picturePage({
			text: 'A pair has a second use. Here Red has tried column 5. The picture gives Red no four, and gives Yellow row 5, from column 1 to 4.',
			moves: '4265646644255',
			four: 'theirs',
		}),
		picturePage({
			text: 'Pair the bottom holes of columns 3 and 7, and every hole above them changes hands. Now Red gets row 3, and Yellow gets no four. So if your four needs the other rows of a column, pair its hole.',
			moves: '4265646644255',
			four: 'own',
			key: 3,
			pair: 'c1 g1',
		}),
		picturePage({
			text: 'A plan has one pair at most. In the rule, taking the other hole of the pair comes just before playing on top. In the last step, cross out the pair along with the key column.',
			moves: '4265646644255',
			four: 'own',
			key: 3,
			pair: 'c1 g1',
		}),
	],
	exercises: [
		planPractice({moves: '444362756466333555', lead: '2', key: 7, pair: 'c5 d5', how: 'told'}),
		planPractice({moves: '3433443', lead: '4', pair: 'c5 d5', how: 'find'}),
		planPractice({moves: '444423332', lead: '3', pair: 'f1 g1', how: 'find'}),
	],
};
