// Someone who works through a programme, by the trial's own functions.

import {engine as built} from '../../../scripts/harness/engine.js';
import {bestMove} from '../../../source/coach/merit.js';
import {planMove} from '../../../source/coach/plan.js';
import {remembering} from '../../../source/coach/review.js';
import {courseMoveAt, rowsToRemember} from '../../../source/course/course.js';
import {act} from '../../../source/study/attempt.js';
import {noProgress} from '../../../source/study/progress/progress.js';
import {createProgressStore} from '../../../source/study/progress/progress-store.js';
import {dayAfter} from '../../../source/study/progress/streak.js';
import {cardIds} from '../../../source/study/training/card-ids.js';
import {planLessons} from '../../../source/study/training/endings.js';
import {startTrial} from '../../../source/study/trial.js';

export const engine = remembering(built);
export const firstDay = '2030-01-01';

export function pupil(progress = {}, {seed = 1, games = []} = {}) {
	const calendar = {day: 0};
	return {
		...{engine, seed, calendar},
		progress: createProgressStore({...noProgress, lessons: planLessons, ...progress}),
		today: () => dayAfter(firstDay, calendar.day),
		archive: {pastGames: () => games, countHint() {}},
	};
}

export const cardFor = (id, due = firstDay) => ({
	...{id, due, first: '2029-12-01', last: '2029-12-20'},
	...{goes: 3, stability: 12, difficulty: 5},
});

export const knowing = (most, due) =>
	rowsToRemember('red')
		.slice(0, most)
		.map(row => cardFor(cardIds.move(row), due));

/** Takes an action, and says yes to any warning. */
export function move(task, trial, action) {
	const acted = act(engine, task, trial, action);
	return (acted.value ?? acted.reason.work)({});
}

export async function rightMove({board, exercise, remark}) {
	const plan = exercise.guide?.planSought?.(board) ?? remark?.plan;
	if (plan) return planMove(plan, board);
	const answer = board === exercise.board ? exercise.answers?.[0] : undefined;
	return answer ?? courseMoveAt(board.moves)?.column ?? (await bestMove(engine, board)).ply.column;
}

/** Gives every step of the task. */
export async function solve(task) {
	const trials = [startTrial(task.exercise)];
	for (let trial = trials[0]; trial.status === 'asking'; trials.push(trial)) {
		trial = await move(task, trial, await rightMove(trial));
	}

	return trials;
}

/** The next task that there is no waiting for. */
export async function nextTask(programme) {
	const {value: task} = programme.next();
	if (task?.kind !== 'wait') return task;
	await task.run({});
	return nextTask(programme);
}

export async function nextExercise(programme) {
	const task = await nextTask(programme);
	return !task || task.kind === 'exercise' ? task : nextExercise(programme);
}

/** Gives each exercise with its steps. `reports` is filled with the reports between them. */
export async function solveAll(programme, reports = []) {
	const all = [];
	for (let task = await nextTask(programme); task; task = await nextTask(programme)) {
		if (task.kind === 'report') reports.push(task);
		if (task.kind === 'exercise') all.push({task, trials: await solve(task)});
	}

	return all;
}
