import {setTimeout as wait} from 'node:timers/promises';
import {useMemo} from 'react';
import {bestLine} from '../../../coach/best-line.js';
import {type Plies, scoreGame} from '../../../coach/judge.js';
import type {Engine} from '../../../engine/engine.js';
import {type Game, gameOf} from '../../../rules/game.js';
import {type Task, type TaskState, useTask} from '../../kit/use-task.js';
import type {Mode} from './state.js';

/** Milliseconds between the moves of a line that is played out. */
const linePace: number = 500;

export function usePlies(engine: Engine, game: Game): TaskState<Plies> & {readonly plies: Plies} {
	const unjudged = useMemo((): Plies => game.moves.map(() => undefined), [game]);
	const task = useMemo(
		(): Task<Plies> => (signal, report) => {
			let plies: Plies = unjudged;
			return scoreGame(engine, game, {
				signal,
				onPly(index, ply): void {
					plies = plies.with(index, ply);
					report(plies);
				},
			});
		},
		[engine, game, unjudged],
	);
	const state = useTask(task);
	return {...state, plies: state.value ?? unjudged};
}

export function afterTry(before: Game, column: number): Game {
	return gameOf([...before.moves, column], before.first);
}

/** The board as the engine plays on from `before`: the whole best line, or one punishing reply. */
export function useContinuation(
	engine: Engine,
	before: Game,
	mode: Mode,
	isPunished: boolean,
): TaskState<Game> {
	const task = useMemo((): Task<Game> | undefined => {
		if (mode.name !== 'line' && !isPunished) return undefined;
		const start = mode.name === 'tried' ? afterTry(before, mode.column) : before;
		return async (signal, report) => {
			for await (const game of bestLine(engine, start, {signal})) {
				await wait(linePace, undefined, {signal});
				report(game);
				if (isPunished) return;
			}
		};
	}, [engine, before, mode, isPunished]);
	return useTask(task);
}
