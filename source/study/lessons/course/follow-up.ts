import type {Lesson} from '../lesson.js';
import {page, practice} from '../write.js';

export const followUp: Lesson = {
	id: 'follow-up',
	title: 'Odd and even rows',
	topic: 'follow-up',
	pages: [
		page({
			text: "To follow up is to play on top of your opponent's last disc. If the second player always does, they get rows 2, 4 and 6, and the first player gets 1, 3 and 5.",
			moves: '4444442266',
		}),
		page({
			text: 'So even rows suit the second player. Yellow threatens column 4, row 2, and need only follow up, starting in column 3. In the end, Red must play row 1.',
			moves: '22653153613',
			yellow: 'd2',
			play: 'c4',
		}),
		page({
			text: 'Odd rows suit the player who began. Red threatens column 3, row 3. Red plays column 7 and then follows up, and in the end Yellow must play row 2.',
			moves: '74432656525554476224',
			red: 'c3',
			play: 'g3',
		}),
		page({
			text: 'This is a rule of thumb, and other threats can upset it. But build in your own rows: odd if you began, even if not. Red began here, and loses in spite of two threats in row 2.',
			moves: '644234366444332',
			red: 'a2 e2',
		}),
	],
	exercises: [
		practice({
			ask: 'Your threat is in an even row. Keep it, and play on to four.',
			moves: '17444545442313233222552311775',
			answers: '5317',
			playsOut: true,
			point: 'You went second, so the even row came to you.',
		}),
		practice({
			ask: 'Your threat is in an odd row. Keep it, and play on to four.',
			moves: '2415654454551442112527223173366667',
			answers: '167',
			playsOut: true,
			point: 'You began, so the odd row came to you.',
		}),
		practice({
			ask: 'You began, so make a threat in an odd row.',
			moves: '24744526334473',
			answers: '6',
			point: 'Now you threaten column 5, row 3. From here, following up wins.',
		}),
		practice({
			ask: 'You went second, so make a threat in an even row.',
			moves: '45445225442',
			answers: '5',
			point: 'Now you threaten column 3, row 2. From here, following up wins.',
		}),
	],
};
