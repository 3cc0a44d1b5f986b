import {createRandom} from '../../engine/levels/random.js';
import {guideFinish} from '../endings/finish-guide.js';
import type {Student} from '../practice/student.js';
import type {ExerciseTask, Programme, Task} from '../programme.js';
import {describeLessons} from '../progress/progress-words.js';
import type {Exercise} from '../trial.js';
import type {Lesson, Practice} from './lesson.js';
import {lessons} from './lessons.js';

/** A guide keeps count of its game, so each go needs a new one. */
export function exerciseOf(
	{engine, seed}: Pick<Student, 'engine' | 'seed'>,
	practice: Practice,
): Exercise {
	if ('exercise' in practice) return practice.exercise;
	const {prompt: preface, finish, ...terms} = practice;
	const guide = guideFinish(engine, finish, {...terms, preface, random: createRandom(seed)});
	return {board: guide.opening.board, guide};
}

/** A lesson's pages, and then its exercises. One whose answer was shown comes round again. */
export function startLesson(student: Student, lesson: Lesson): Programme {
	const {id, title, pages, exercises} = lesson;
	const unsolved = [...exercises];
	let read: number = 0;

	function taskOf(practice: Practice): ExerciseTask {
		const exercise = exerciseOf(student, practice);
		return {
			title: `Your turn, ${exercises.indexOf(practice) + 1} of ${exercises.length}`,
			note: title,
			prompt: exercise.guide?.opening.remark.text ?? practice.prompt,
			exercise,
			onChange({status}): void {
				if (status === 'shown') unsolved.push(practice);
				if (status === 'solved' && unsolved.length === 0)
					student.progress.dispatch({type: 'lesson', id});
			},
			onNudge: (): void => undefined,
			describeEnd: () => [],
		};
	}

	return {
		async next(): Promise<Task | undefined> {
			const page = pages[read];
			if (page) return {title, note: `Page ${++read} of ${pages.length}`, page};
			const practice = unsolved.shift();
			return practice && taskOf(practice);
		},
		summary: () => ({
			title: 'Lesson done',
			paragraphs: [`${title}. That is ${describeLessons(student.progress.getState(), lessons)}.`],
		}),
	};
}
