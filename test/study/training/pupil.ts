// Someone who works through a programme, by the trial's own functions.

import {createLocalEngine} from '../../../scripts/puzzles/engine.js';
import {bestMove} from '../../../source/coach/merit.js';
import {planMove} from '../../../source/coach/plan.js';
import {remembering} from '../../../source/coach/review.js';
import {courseMoveAt, rowsToRemember} from '../../../source/study/course/course.js';
import {noProgress} from '../../../source/study/progress/progress.js';
import {createProgressStore} from '../../../source/study/progress/progress-store.js';
import {dayAfter} from '../../../source/study/progress/streak.js';
import {cardIds} from '../../../source/study/training/card-ids.js';
import {planLessons} from '../../../source/study/training/endings.js';
import {askAgain, startTrial, tryMove} from '../../../source/study/trial.js';

export const engine = remembering(createLocalEngine());
export const firstDay = '2030-01-01';

export function pupil(progress = {}, {seed = 1, games = []} = {}) {
	const calendar = {day: 0};
	return {
		...{engine, seed, calendar},
		progress: createProgressStore({...noProgress, lessons: planLessons, ...progress}),
		today: () => dayAfter(firstDay, calendar.day),
		history: {pastGames: () => games, countHint() {}},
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

export async function move(task, trial, column) {
	const next = await tryMove(engine, askAgain(trial), column);
	task.onChange(next);
	return next;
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

export async function solveAll(programme) {
	const all = [];
	for (let task = await programme.next({}); task; task = await programme.next({})) {
		all.push({task, trials: task.page ? [] : await solve(task)});
	}

	return all;
}
