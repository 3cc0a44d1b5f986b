import {engine as built} from '../../scripts/harness/engine.js';
import type {
	Assessment,
	Assessments,
	AssessRequest,
	Engine,
	MoveRequest,
} from '../../source/engine/engine.js';
import type {ProvingEngine} from '../../source/engine/prover.js';
import {bestScore} from '../../source/engine/scores.js';
import {columnsOf} from '../../source/rules/board.js';
import {
	type Game,
	type GameRecord,
	gameOf,
	legalColumns,
	type Moves,
} from '../../source/rules/game.js';

export type Question = {
	readonly kind: 'score' | 'columns' | 'move';
	readonly moves: Moves;
	readonly request: Partial<AssessRequest & MoveRequest>;
	/** Both resolve after the asker has had its chance to act. */
	answer(value: number | Assessments): Promise<void>;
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
		score: ({moves}, request) => ask('score', moves, request),
		scoreColumns: ({moves}, request) => ask('columns', moves, request),
		assessColumns: ({moves}, request) => ask('columns', moves, request),
		chooseMove: ({moves}, request) => ask('move', moves, request),
	};

	return {
		...engine,
		prove: built.prove,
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
	move?: (moves: Moves, game: Game) => number;
	/** By default, every column draws. */
	score?: (moves: Moves, column: number) => Assessment;
};

/** Answers at once. Its proofs are real, as the late engine's are. */
export function createFakeEngine({
	move = (_, game) => Math.min(...legalColumns(game)),
	score = () => 0,
}: Habits = {}): ProvingEngine {
	async function scoreColumns({rules, moves}: GameRecord, request: AssessRequest = {}) {
		request.signal?.throwIfAborted();
		const legal = legalColumns(gameOf(moves, {rules}));
		return columnsOf(rules).map(column => {
			if (!legal.includes(column)) return null;
			const value = score(moves, column);
			request.onAssessment?.(column, value);
			return value;
		});
	}

	return {
		prove: built.prove,
		scoreColumns,
		assessColumns: scoreColumns,
		score: async game => bestScore(await scoreColumns(game)),
		chooseMove: async ({rules, moves}) => move(moves, gameOf(moves, {rules})),
	};
}
