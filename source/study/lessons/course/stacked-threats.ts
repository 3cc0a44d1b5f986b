import type {Lesson} from '../lesson.js';
import {page, practice} from '../write.js';

export const stackedThreats: Lesson = {
	id: 'stacked-threats',
	title: 'Stacked threats: the 7',
	topic: 'stacked-threats',
	pages: [
		page({
			text: 'Two threats win if one is right on top of the other. Red plays column 5. Yellow must block in row 2, and that disc lifts Red to row 3.',
			moves: '437733444661',
			red: 'e2 e3',
			line: '555',
		}),
		page({
			text: 'Five discs in the shape of a 7 do this. Red has a bar in row 3, and a diagonal up to its right end. In column 5, the bar needs row 3 and the diagonal row 4.',
			moves: '233224543744',
			red: 'e3 e4',
			shape: 'b3 c3 d3 c2 b1',
		}),
		page({
			text: 'With one threat in the air, try for another just under it. Yellow has column 5, row 3. A disc in column 3 adds row 2, and Red cannot stop both.',
			moves: '66664375744',
			yellow: 'e3',
			line: '355',
		}),
	],
	exercises: [
		practice({ask: 'Stack two threats with one disc.', moves: '344335446653', answers: '5'}),
		practice({ask: 'Finish a 7. It can face either way.', moves: '746552342445435', answers: '3'}),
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
