import type {Request} from '../engine/engine.js';
import type {ProvingEngine} from '../engine/prover.js';
import {type Game, rewind} from '../rules/game.js';
import {judgeMove, type Ply} from './judge.js';
import {type Reason, reasonFor} from './reason.js';

/** A move with a reason is a mistake or, if it is none, a slip. */
export type ReviewedPly = Ply & {readonly reason: Reason | null};

/** One entry a move; undefined while it is being worked out, and for a move that was made up. */
export type Review = readonly (ReviewedPly | undefined)[];

/** Judges `column` as the next move on `board`, whether or not it was played. */
export async function reviewMove(
	engine: ProvingEngine,
	board: Game,
	column: number,
	{signal}: Request = {},
): Promise<ReviewedPly> {
	const scores = await engine.assessColumns(board, {signal});
	signal?.throwIfAborted();
	const ply = judgeMove(board, board.moves.length, column, scores);
	const reason = await reasonFor(engine, board, ply, {signal});
	signal?.throwIfAborted();
	return {...ply, reason};
}

/** One move's position after is the next one's before, so many questions come twice. For one board. */
export function remembering(engine: ProvingEngine): ProvingEngine {
	const answers = new Map<string, Promise<unknown>>();
	function once<Answer>(question: unknown, ask: () => Promise<Answer>): Promise<Answer> {
		const key = JSON.stringify(question);
		if (!answers.has(key)) answers.set(key, ask());
		return answers.get(key) as Promise<Answer>;
	}

	return {
		...engine,
		assessColumns: (game, request) => once(game.moves, () => engine.assessColumns(game, request)),
		prove: (game, claim, request) =>
			once([game.moves, claim], () => engine.prove(game, claim, request)),
	};
}

/** Works from the last move back: the table stays warm, and the story's moves come early. */
export async function reviewGame(
	engine: ProvingEngine,
	{game, setUp = 0}: {readonly game: Game; readonly setUp?: number | undefined},
	{signal, onReview}: Request & {onReview?: (review: Review) => void} = {},
): Promise<Review> {
	const asked = remembering({
		...engine,
		assessColumns: (board, request) => engine.assessColumns(board, {...request, effort: 'quick'}),
	});
	let review: Review = game.moves.map(() => undefined);
	for (const [index, column] of [...game.moves.entries()].slice(setUp).reverse()) {
		review = review.with(index, await reviewMove(asked, rewind(game, index), column, {signal}));
		onReview?.(review);
	}

	return review;
}
