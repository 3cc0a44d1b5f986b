// A scripted learner, who works through any programme and counts their moves.
import {bestMove} from '../../source/coach/merit.js';
import {planMove} from '../../source/coach/plan.js';
import {courseMoveAt} from '../../source/course/course.js';
import type {ProvingEngine} from '../../source/engine/prover.js';
import {legalColumns} from '../../source/rules/game.js';
import {type Action, act} from '../../source/study/attempt.js';
import type {ExerciseTask, Programme, Task} from '../../source/study/programme.js';
import {isOver, startTrial, type Trial} from '../../source/study/trial.js';

/** Takes an action, and says yes to any warning. */
export function take(
	engine: ProvingEngine,
	task: ExerciseTask,
	trial: Trial,
	action: Action,
): Promise<Trial> {
	const acted = act(engine, task, trial, action);
	return (acted.ok ? acted.value : acted.reason.work)({});
}

export async function rightMove(
	engine: ProvingEngine,
	{board, exercise, remark}: Trial,
): Promise<number> {
	const plan = exercise.guide?.planSought?.(board) ?? remark?.plan;
	if (plan) return planMove(plan, board);
	const answer = board === exercise.board ? exercise.answers?.[0] : undefined;
	return answer ?? courseMoveAt(board.moves)?.column ?? (await bestMove(engine, board)).ply.column;
}

/** The next task that there is no waiting for. */
export async function nextTask(programme: Programme): Promise<Task | undefined> {
	const {value: task} = programme.next();
	if (task?.kind !== 'wait') return task ?? undefined;
	await task.run({});
	return nextTask(programme);
}

/** Whenever they are asked a move that they learnt, `forgets` says whether they first play a wrong one. Gives the discs that they dropped. */
export async function workThrough(
	engine: ProvingEngine,
	programme: Programme,
	forgets: () => boolean,
): Promise<number> {
	let moves: number = 0;
	for (let task = await nextTask(programme); task; task = await nextTask(programme)) {
		if (task.kind !== 'exercise') continue;
		for (let trial = startTrial(task.exercise); !isOver(trial); moves++) {
			const {board, remark} = trial;
			const right = await rightMove(engine, trial);
			if (remark?.text.includes('Play the move that you learnt') && forgets()) {
				const wrong = legalColumns(board).find(
					column => !task.exercise.guide?.expects(board, column),
				);
				trial = await take(engine, task, trial, wrong ?? right);
				trial = await take(engine, task, trial, 'answer');
				moves++;
			}

			trial = await take(engine, task, trial, right);
		}
	}

	return moves;
}
