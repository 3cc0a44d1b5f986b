// Someone who works through a programme, by the trial's own functions.

import {engine as built} from '../../../scripts/harness/engine.js';
import {nextTask, rightMove, take} from '../../../scripts/learner/learner.js';
import {remembering} from '../../../source/coach/review.js';
import {courseMoveAt, rowsToRemember} from '../../../source/course/course.js';
import {parseMoves} from '../../../source/notation/moves.js';
import {dayAfter} from '../../../source/study/progress/days.js';
import {noEffort, noProgress} from '../../../source/study/progress/progress.js';
import {createProgressStore} from '../../../source/study/progress/progress-store.js';
import {cardIds} from '../../../source/study/training/card-ids.js';
import {planLessons} from '../../../source/study/training/endings.js';
import {giveTraining} from '../../../source/study/training/training.js';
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
	...{goes: 3, lapses: 0, stability: 12, difficulty: 5},
});

export const knowing = (most, due) =>
	rowsToRemember('red')
		.slice(0, most)
		.map(row => cardFor(cardIds.move(row), due));

export const move = (task, trial, action) => take(engine, task, trial, action);

/** Gives every step of the task. */
export async function solve(task) {
	const trials = [startTrial(task.exercise)];
	for (let trial = trials[0]; trial.status === 'asking'; trials.push(trial)) {
		trial = await move(task, trial, await rightMove(engine, trial));
	}

	return trials;
}

export async function nextExercise(programme) {
	const task = await nextTask(programme);
	return !task || task.kind === 'exercise' ? task : nextExercise(programme);
}

/** Gives each exercise with its steps. `reports` is filled with the other tasks between them. */
export async function solveAll(programme, reports = []) {
	const all = [];
	for (let task = await nextTask(programme); task; task = await nextTask(programme)) {
		if (task.kind !== 'exercise') reports.push(task);
		if (task.kind === 'exercise') all.push({task, trials: await solve(task)});
	}

	return all;
}

export const later = '2030-06-01';
export const idAt = digits => cardIds.move(courseMoveAt(parseMoves(digits)));
export const cardOf = (student, id) =>
	student.progress.getState().cards.find(card => card.id === id);
export const train = (student, isExtra) => giveTraining(student, {isExtra});

/** Today has had all but its moves to repeat. */
export const nearlyDone = {...noEffort, day: firstDay, shown: 11, games: 2, endings: 6, lessons: 1};

/** The progress of someone who knows Red's course, and for whom only these positions are due. */
export function owing(...positions) {
	const ids = positions.map(idAt);
	const cards = knowing(Infinity, later).map(card =>
		ids.includes(card.id) ? cardFor(card.id) : card,
	);
	return {cards, effort: [nearlyDone]};
}
