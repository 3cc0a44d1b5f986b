// The exam's defence. It varies, so that only the whole course beats it.
import {afterMoves} from '../../coach/best-line.js';
import {courseMoveAt, isSameMove, rowsToRemember} from '../../course/course.js';
import {isEnding} from '../../course/row.js';
import {bestReply, gainsIn, repliesAfter} from '../../course/steering.js';
import type {Request} from '../../engine/engine.js';
import {pick, type Random} from '../../engine/levels/random.js';
import type {ProvingEngine} from '../../engine/prover.js';
import type {Game} from '../../rules/game.js';
import {afterBestDefence} from '../playing-out.js';

/** Gives the board after its reply. */
export type Defender = (board: Game, request: Request) => Promise<Game>;

/** The course's reply from `board`, if the last move was the course's and it has one. */
function courseReply(
	board: Game,
	gains: ReadonlyMap<string, number>,
	random: Random,
): number | undefined {
	const before = board.moves.slice(0, -1);
	const move = courseMoveAt(before);
	if (!move || !isSameMove(before, move.column, board.moves.at(-1) ?? 0)) return undefined;
	const replies = repliesAfter(board.moves, gains);
	if (replies.some(({gain}) => gain > 0)) return bestReply(replies, random)?.column;
	// Past its goal, a reply that leaves more to remember is twice as likely as one that does not.
	const longer = replies.filter(({next}) => !isEnding(next.kind));
	return replies.length > 0 ? pick([...replies, ...longer], random).column : undefined;
}

/** It heads for one of the moves to remember, each as likely as any other. Off the course, it holds out longest. */
export function createExaminer(engine: ProvingEngine, random: Random): Defender {
	const goal = pick(rowsToRemember('red'), random);
	const gains = gainsIn('red', ({id}) => Number(id === goal.id));
	return async (board, request) => {
		const column = courseReply(board, gains, random);
		return column === undefined
			? afterBestDefence(engine, board, random, request)
			: afterMoves(board, [column]);
	};
}
