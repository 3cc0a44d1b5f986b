import {topicTitles} from '../../puzzles/topics.js';
import type {Lesson} from '../lesson.js';
import {page, practice} from '../write.js';

export const followUp: Lesson = {
	id: 'follow-up',
	title: topicTitles['follow-up'],
	summary: "Win slowly, mostly by playing on top of your opponent's discs.",
	topic: 'follow-up',
	pages: [
		page({
			text: 'Here Yellow has played on top of every red disc. Count the rows from the bottom. Yellow gets rows 2, 4 and 6, the even rows. Red gets rows 1, 3 and 5, the odd rows.',
			moves: '4444442266',
		}),
		page({
			text: 'So if you go second, make threats in even rows. Yellow has one in row 2. After column 3, Yellow can win, mostly by playing on top. Red runs out of safe moves.',
			moves: '22653153613',
			yellow: 'd2',
			play: 'c4',
		}),
		page({
			text: 'If you go first, make threats in odd rows. Red has one in row 3. After column 7, Red can win, mostly by playing on top. Yellow runs out of safe moves.',
			moves: '74432656525554476224',
			red: 'c3',
			play: 'g3',
		}),
		page({
			text: 'A threat in the wrong row is often useless. Red went first here, and has two threats in row 2, but still loses. So aim for odd rows if you go first, and even rows if you go second.',
			moves: '644234366444332',
			red: 'a2 e2',
		}),
		page({
			text: 'Every such plan follows one rule. Make four if you can, and block if you must. Win in two moves if you can. Only then play on top. The next lesson has the last step.',
			moves: '226531536133',
			yellow: 'd2',
		}),
	],
	exercises: [
		practice({
			ask: 'Your threat is in an even row. Save it for the end, and play on until you win.',
			moves: '17444545442313233222552311775',
			answers: '5317',
			playsOut: true,
			point: 'You went second, so Red had to play under your threat in the even row.',
		}),
		practice({
			ask: 'Your threat is in an odd row. Save it for the end, and play on until you win.',
			moves: '2415654454551442112527223173366667',
			answers: '167',
			playsOut: true,
			point: 'You went first, so Yellow had to play under your threat in the odd row.',
		}),
		practice({
			ask: 'You went first, so make a threat in an odd row.',
			moves: '24744526334473',
			answers: '6',
			point: 'Now you threaten column 5, row 3. From here you can win, mostly by playing on top.',
		}),
		practice({
			ask: 'You went second, so make a threat in an even row.',
			moves: '45445225442',
			answers: '5',
			point: 'Now you threaten column 3, row 2. From here you can win, mostly by playing on top.',
		}),
	],
};
