// The engine's work for one review. What it has found once, it shows again at once.

import {setTimeout as wait} from 'node:timers/promises';
import {useMemo, useState} from 'react';
import {bestLine} from '../../../coach/best-line.js';
import {type Review, type ReviewedPly, reviewGame, reviewMove} from '../../../coach/review.js';
import type {Played} from '../../../coach/story.js';
import type {Assessment, Assessments} from '../../../engine/engine.js';
import type {ProvingEngine} from '../../../engine/prover.js';
import {type Game, gameOf, type Moves, rewind} from '../../../rules/game.js';
import type {Rules} from '../../../rules/rules.js';
import {type Task, type TaskState, useTask} from '../../kit/use-task.js';

/** Milliseconds between the moves of a line that is played out. */
const linePace: number = 500;

export function useReview(
	engine: ProvingEngine,
	played: Played,
): TaskState<Review> & {value: Review} {
	const unjudged = useMemo((): Review => played.game.moves.map(() => undefined), [played]);
	const task = useTask(
		useMemo(
			(): Task<Review> => (signal, onReview) => reviewGame(engine, played, {signal, onReview}),
			[engine, played],
		),
	);
	return {...task, value: task.value ?? unjudged};
}

/** Works out something about `game`, unless it has done so before. */
function useRemembered<Value>(
	game: Game | undefined,
	work: (game: Game, ...task: Parameters<Task<Value>>) => Promise<Value>,
): TaskState<Value> {
	const [known] = useState(() => new Map<string, Value>());
	const key = game?.moves.join('');
	// biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for the game.
	const task = useMemo((): Task<Value> | undefined => {
		if (!game || key === undefined || known.has(key)) return undefined;
		return async (signal, report) => {
			const value = await work(game, signal, report);
			known.set(key, value);
			report(value);
		};
	}, [key]);
	const state = useTask(task);
	return {...state, value: (key === undefined ? undefined : known.get(key)) ?? state.value};
}

/** Each column's score, as they come. */
export function useScores(
	engine: ProvingEngine,
	board: Game | undefined,
): TaskState<Partial<Assessments>> {
	return useRemembered<Partial<Assessments>>(board, (game, signal, report) => {
		const found: Assessment[] = [];
		return engine.assessColumns(game, {
			signal,
			onAssessment(column: number, score: Assessment): void {
				found[column] = score;
				report([...found]);
			},
		});
	});
}

/** The coach's view of the move that made `board`. */
export function useLastMove(
	engine: ProvingEngine,
	board: Game | undefined,
): TaskState<ReviewedPly> {
	return useRemembered<ReviewedPly>(board, (game, signal) =>
		reviewMove(engine, rewind(game, game.moves.length - 1), game.moves.at(-1) ?? 0, {signal}),
	);
}

/** Plays the best moves from `from`, at a pace that the eye can follow. `onMove` must not change. */
export function useBestLine(
	engine: ProvingEngine,
	rules: Rules,
	from: Moves | undefined,
	onMove: (moves: Moves) => void,
): TaskState<never> {
	return useTask(
		useMemo((): Task<never> | undefined => {
			if (!from) return undefined;
			return async signal => {
				for await (const {moves} of bestLine(engine, gameOf(from, {rules}), {signal})) {
					await wait(linePace, undefined, {signal});
					onMove(moves);
				}
			};
		}, [engine, rules, from, onMove]),
	);
}
