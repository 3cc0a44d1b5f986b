import {count} from '../../text/words.js';
import type {Entry, ExerciseTask, List, Programme, ReportTask} from '../programme.js';
import {describeLessons, isDone} from '../progress/progress-words.js';
import type {Services} from '../services.js';
import type {Taught} from '../subject.js';
import type {Lesson, SetExercise} from './lesson.js';
import {lessons, lessonsById} from './lessons.js';

export function* offerLessons(services: Services): Programme {
	function read(): List {
		const progress = services.progress.getState();
		const entries = lessons.map(
			(lesson): Entry => ({
				label: lesson.title,
				keyword: lesson.id,
				status: isDone(progress, lesson) ? 'done' : '',
				note: lesson.summary,
				picture: lesson.pages[0],
				leadsTo: ['lesson', {id: lesson.id}],
			}),
		);
		const title = `Lessons  ${describeLessons(progress, lessons)}`;
		return {title, entries, suggested: entries.find(({status}) => !status)};
	}

	yield {kind: 'list', read, asksFor: "a lesson's name"};
}

function askToFinish(shown: number): ReportTask {
	const solve = `Solve ${shown === 1 ? 'it' : 'them'} to finish the lesson.`;
	return {
		kind: 'report',
		title: 'Nearly done',
		paragraphs: [`You were shown the answer to ${count(shown, 'exercise')}. ${solve}`],
		options: [
			{label: 'Try again', keyword: 'next', leadsTo: 'next-task'},
			{label: 'Back', leadsTo: 'back'},
		],
	};
}

/** Its pages, and then its exercises. One whose answer was shown comes round again. */
export function* teachLesson(services: Services, lesson: Lesson): Programme {
	const {id, title, pages, exercises} = lesson;
	const unsolved = new Set(exercises);
	const taskOf = (set: SetExercise): ExerciseTask => ({
		kind: 'exercise',
		title: `Your turn, ${exercises.indexOf(set) + 1} of ${exercises.length}`,
		note: title,
		praise: 'Yes!',
		runsOn: true,
		exercise: set(services),
		onChange({status}): void {
			if (status === 'solved') unsolved.delete(set);
			if (unsolved.size === 0) services.progress.dispatch({type: 'lesson', id});
		},
	});

	yield {kind: 'pages', title, pages};
	while (unsolved.size > 0) {
		for (const set of unsolved) yield taskOf(set);
		if (unsolved.size > 0) yield askToFinish(unsolved.size);
	}
}

export function* giveLesson(services: Services, {id}: Taught['lesson']): Programme {
	const lesson = lessonsById[id];
	const {title, topic} = lesson;
	const next = lessons[lessons.indexOf(lesson) + 1];
	yield* teachLesson(services, lesson);
	yield {
		kind: 'report',
		title: 'Lesson done',
		paragraphs: [`${title}. That is ${describeLessons(services.progress.getState(), lessons)}.`],
		options: [
			next && {label: 'Next lesson', leadsTo: ['lesson', {id: next.id}]},
			{
				label: topic ? 'Puzzles on this idea' : 'Puzzles',
				leadsTo: ['puzzles', {kind: 'next', topic}],
			},
			{label: 'Back', leadsTo: 'back'},
		],
	};
}
