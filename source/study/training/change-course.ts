// Adding Yellow's course to training, and starting training again.
import {count} from '../../text/words.js';
import type {Option, Programme, ReportTask} from '../programme.js';
import type {Progress} from '../progress/progress.js';
import type {Services} from '../services.js';
import type {Taught} from '../subject.js';
import {knowledgeOf} from './training-words.js';

const back: Option = {label: 'Go back', keyword: 'back', leadsTo: 'back'};

function offerChanges(progress: Progress): ReportTask {
	const [red, yellow] = [knowledgeOf(progress, 'red'), knowledgeOf(progress, 'yellow')];
	const hasYellow = progress.courses.includes('yellow');
	const paragraphs = [
		`You know ${red.known} of Red's ${red.all} moves.`,
		hasYellow
			? `You know ${yellow.known} of Yellow's ${yellow.all} moves.`
			: `Yellow's course has ${yellow.all} moves, for when you go second. It answers only Red's usual moves. It would take a quarter of your new moves, so Red's course would take longer.`,
	];
	const options: ReportTask['options'] = [
		back,
		!hasYellow && {
			label: "Add Yellow's course",
			keyword: 'yellow',
			leadsTo: ['course', {change: 'yellow'}],
		},
		{label: 'Start again', keyword: 'restart', leadsTo: ['course', {change: 'restart'}]},
	];
	return {kind: 'report', title: 'Your course', paragraphs, options};
}

function askToRestart(progress: Progress): ReportTask {
	const known = knowledgeOf(progress, 'red').known + knowledgeOf(progress, 'yellow').known;
	return {
		kind: 'report',
		title: 'Start the course again?',
		paragraphs: [
			`Training will forget the ${count(known, 'move')} that you have learnt, and teach them from the first. This cannot be undone. Your lessons, puzzles and ladder stay as they are.`,
		],
		options: [
			{label: 'Keep the moves', keyword: 'no', leadsTo: 'back'},
			{label: 'Start again', keyword: 'yes', leadsTo: 'next-task'},
		],
	};
}

export function* changeCourse({progress}: Services, {change}: Taught['course']): Programme {
	if (!change) return yield offerChanges(progress.getState());
	if (change === 'restart') yield askToRestart(progress.getState());
	progress.dispatch({type: change === 'restart' ? 'course-restarted' : 'yellow-chosen'});
	yield {
		kind: 'report',
		title: 'Your course',
		paragraphs: [
			change === 'restart'
				? 'Training starts again from the first move.'
				: "Yellow's moves now come with Red's.",
		],
		options: [back, {label: 'Train', keyword: 'train', leadsTo: ['training', {}]}],
	};
}
