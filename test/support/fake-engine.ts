import type {
	ColumnScores,
	ColumnsRequest,
	Engine,
	MoveRequest,
} from '../../source/engine/engine.js';
import {localProver} from '../../source/engine/proofs/prove.js';
import type {ProvingEngine} from '../../source/engine/prover.js';
import {columns} from '../../source/rules/board.js';
import {gameOf, legalColumns, type Moves} from '../../source/rules/game.js';

export type Question = {
	readonly kind: 'score' | 'columns' | 'move';
	readonly moves: Moves;
	readonly request: Partial<ColumnsRequest & MoveRequest>;
	/** Both resolve after the asker has had its chance to act. */
	answer(value: number | ColumnScores): Promise<void>;
	fail(error: Error): Promise<void>;
};

const nextTurn = () => new Promise<void>(resolve => setImmediate(resolve));

/** Answers only when the test says so, and ignores cancelling, so that an answer can come late. */
export function createLateEngine() {
	const questions: Question[] = [];
	const waiting: ((question: Question) => void)[] = [];

	function ask<Answer>(kind: Question['kind'], moves: Moves, request = {}): Promise<Answer> {
		return new Promise((resolve, reject) => {
			const question: Question = {
				kind,
				moves,
				request,
				answer(value) {
					resolve(value as Answer);
					return nextTurn();
				},
				fail(error) {
					reject(error);
					return nextTurn();
				},
			};
			const waiter = waiting.shift();
			if (waiter) waiter(question);
			else questions.push(question);
		});
	}

	const engine: Engine = {
		score: (moves, request) => ask('score', moves, request),
		scoreColumns: (moves, request) => ask('columns', moves, request),
		chooseMove: (moves, request) => ask('move', moves, request),
	};

	return {
		...engine,
		...localProver,
		/** Those that `nextQuestion` has not yet given out. */
		questions,
		nextQuestion(): Promise<Question> {
			const question = questions.shift();
			return question ? Promise.resolve(question) : new Promise(resolve => waiting.push(resolve));
		},
	};
}

type Habits = {
	/** By default, the leftmost column with room. */
	move?: (moves: Moves) => number;
	/** By default, every column draws. */
	score?: (moves: Moves, column: number) => number;
};

/** Answers at once. Its proofs are real, as the late engine's are. */
export function createFakeEngine({
	move = moves => Math.min(...legalColumns(gameOf(moves))),
	score = () => 0,
}: Habits = {}): ProvingEngine {
	async function scoreColumns(moves: Moves, request: ColumnsRequest = {}): Promise<ColumnScores> {
		request.signal?.throwIfAborted();
		const legal = legalColumns(gameOf(moves));
		return columns.map(column => {
			if (!legal.includes(column)) return null;
			const value = score(moves, column);
			request.onScore?.(column, value);
			return value;
		});
	}

	return {
		...localProver,
		scoreColumns,
		score: async moves =>
			Math.max(...legalColumns(gameOf(moves)).map(column => score(moves, column))),
		chooseMove: async moves => move(moves),
	};
}
