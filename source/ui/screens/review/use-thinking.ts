// On a board too big to solve, the engine goes on thinking while the player looks.
import {useMemo, useState} from 'react';
import {isGuess} from '../../../engine/assessments.js';
import type {Assessment, Assessments} from '../../../engine/engine.js';
import type {ProvingEngine} from '../../../engine/prover.js';
import {columnsOf} from '../../../rules/board.js';
import {type Game, type GameRecord, legalColumns} from '../../../rules/game.js';
import {type Task, type TaskState, useTask} from '../../kit/use-task.js';

/** The furthest that thinking has got, on each board. */
export type Thoughts = {
	/** Undefined until every column has had a first look. */
	about(game: GameRecord): Assessments | undefined;
	note(game: Game, column: number, assessment: Assessment): void;
	/** It answers from these where it can, so the coach agrees with what is on the screen. */
	readonly engine: ProvingEngine;
};

function depthOf(assessment: Assessment | null | undefined): number {
	if (isGuess(assessment)) return assessment.outlook?.depth ?? 0;
	return typeof assessment === 'number' ? Number.POSITIVE_INFINITY : 0;
}

function createThoughts(engine: ProvingEngine): Thoughts {
	const known = new Map<string, (Assessment | null | undefined)[]>();
	function about({moves}: GameRecord): Assessments | undefined {
		const scores = known.get(moves.join(''));
		return scores?.every(score => score !== undefined) ? [...scores] : undefined;
	}

	return {
		about,
		note(game, column, assessment) {
			const legal = legalColumns(game);
			const scores =
				known.get(game.moves.join('')) ??
				columnsOf(game.rules).map(each => (legal.includes(each) ? undefined : null));
			// Coming back to a board starts again from the shallowest look.
			if (depthOf(assessment) >= depthOf(scores[column])) scores[column] = assessment;
			known.set(game.moves.join(''), scores);
		},
		engine: {
			...engine,
			assessColumns: async (game, request) => about(game) ?? engine.assessColumns(game, request),
		},
	};
}

export function useThoughts(engine: ProvingEngine): Thoughts {
	return useState(() => createThoughts(engine))[0];
}

/** Thinks about `board` for as long as it is given, or until the engine has done all that it will. */
export function useThinking(
	engine: ProvingEngine,
	thoughts: Thoughts,
	board: Game | undefined,
): TaskState<unknown> & {readonly isThinking: boolean} {
	// biome-ignore lint/correctness/useExhaustiveDependencies: the moves stand for the game.
	const task = useMemo((): Task<{isDone: boolean}> | undefined => {
		if (!board) return undefined;
		return async (signal, report) => {
			await engine.assessColumns(board, {
				signal,
				effort: 'longest',
				onAssessment(column: number, assessment: Assessment): void {
					thoughts.note(board, column, assessment);
					report({isDone: false});
				},
			});
			report({isDone: true});
		};
	}, [board?.moves.join('')]);
	const state = useTask(task);
	return {...state, isThinking: board !== undefined && !state.value?.isDone && !state.failure};
}
