import type {Lesson} from '../lesson.js';
import {page, practice} from '../write.js';

export const sequence: Lesson = {
	id: 'sequence',
	title: 'Sequences',
	topic: 'sequence',
	pages: [
		page({
			text: 'A threat forces the reply, so you can plan ahead. Red plays column 6, and Yellow must block in 7. Then column 5 makes two threats. This is a sequence.',
			moves: '7451563344',
			line: '67545',
		}),
		page({
			text: 'Order matters. If Red starts in column 5, Yellow blocks and the win is gone. So list the moves that make a threat, and follow each to its end before you play.',
			moves: '7451563344',
			play: 'f2',
		}),
		page({
			text: 'A forced block can be your step up. Red plays column 6, and Yellow must block in 5. On that disc, a second in column 6 stacks two threats in column 5.',
			moves: '2243213373433444',
			line: '65655',
		}),
	],
	exercises: [
		practice({
			ask: 'Force a block, and then make two threats.',
			moves: '675442546726',
			answers: '5',
		}),
		practice({ask: 'Win with one threat after another.', moves: '444263347522266', answers: '5'}),
		practice({
			ask: "Start far from the crowd, and use Yellow's blocks as steps.",
			moves: '454444555535',
			answers: '1',
		}),
		practice({ask: 'This one takes four forcing moves.', moves: '2376564663273', answers: '5'}),
	],
};
