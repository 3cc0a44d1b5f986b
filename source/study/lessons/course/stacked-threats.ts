import {topicTitles} from '../../puzzles/topics.js';
import type {Lesson} from '../lesson.js';
import {page, practice} from '../write.js';

export const stackedThreats: Lesson = {
	id: 'stacked-threats',
	title: topicTitles['stacked-threats'],
	summary: 'Put one threat right above another, and win on top of the disc that blocks.',
	topic: 'stacked-threats',
	pages: [
		page({
			text: 'Two threats win if one is right on top of the other. Red plays column 5. Yellow must block the lower threat, and then Red wins on top of that disc.',
			moves: '437733444661',
			red: 'e2 e3',
			line: '555',
		}),
		page({
			text: 'Look at the five marked red discs. They have the shape of a 7: three across, and three on a diagonal. Each line needs one more disc in column 5, one above the other.',
			moves: '233224543744',
			red: 'e3 e4',
			shape: 'b3 c3 d3 c2 b1',
		}),
		page({
			text: 'If you have one threat in the air, try for another just under it. Yellow has the marked threat in column 5. A disc in column 3 makes a second threat just under it. Red cannot stop both.',
			moves: '66664375744',
			yellow: 'e3',
			line: '355',
		}),
	],
	exercises: [
		practice({ask: 'Stack two threats with one disc.', moves: '344335446653', answers: '5'}),
		practice({
			ask: 'Finish the shape of a 7. It can face either way.',
			moves: '746552342445435',
			answers: '3',
		}),
		practice({
			ask: 'Find the disc that stacks two threats.',
			moves: '11614544561432',
			answers: '3',
		}),
		practice({
			ask: 'You have one threat in the air. Add another just under it.',
			moves: '64647444662345733',
			answers: '2',
		}),
	],
};
