// What training says where the course ends, and a plan takes over.
import {planMove} from '../../coach/plan.js';
import {pairMarks} from '../../coach/proof-words.js';
import {phrasesFor, sentences} from '../../coach/voice.js';
import type {Proof} from '../../engine/prover.js';
import {cellAt, columnOf} from '../../rules/board.js';
import {type Game, landingRow, lastDisc, moverOf} from '../../rules/game.js';
import {type Colour, colourNames, opponentOf} from '../../rules/players.js';
import {readyThreats} from '../../rules/threats.js';
import type {EndingKind} from '../course/row.js';

/** Names the kind of plan, and leaves the move to be found. */
export function describeEnding(kind: EndingKind, board: Game): string {
	const onTop = `playing on top of each ${opponentOf(moverOf(board))} disc`;
	const ways: Record<EndingKind, string> = {
		sequence: 'You can win with a chain of threats. Make the first threat.',
		trap: 'One move gets a chain of threats ready, whatever the reply. Find that move.',
		'follow-up': `After one more move, you can win just by ${onTop}. Find that move.`,
		'forced-follow-up': `You can make a threat or two, and then win by ${onTop}. Make the first threat.`,
		'paired-follow-up': `You can win by ${onTop}, with one exception that you will be shown. Find the first move.`,
		'drawing-follow-up': `You can force a draw by ${onTop}. Find the first move.`,
	};
	return ways[kind];
}

export function plannedColumn({choices}: Proof, board: Game): number {
	return planMove({colour: moverOf(board), goal: 'win', choices}, board);
}

const readyColumns = (board: Game, colour: Colour): number[] =>
	readyThreats(board, colour).map(columnOf);

/** The part of following up's rule that gives this move, if any does. */
function ruleFor(board: Game, column: number): string | undefined {
	const mover = moverOf(board);
	if (readyColumns(board, mover).includes(column)) return 'You can make four.';
	if (readyColumns(board, opponentOf(mover)).includes(column)) return 'You must block.';
	return column === board.moves.at(-1) ? 'The plan is to play on top of the last disc.' : undefined;
}

export function reasonForPlanned(board: Game, column: number): string {
	return ruleFor(board, column) ?? 'This move keeps to the plan.';
}

/** For a player who has kept to the proof, and has made `made` of its moves. */
export function remindOfPlan(proof: Proof, board: Game, made: number): string {
	const {method, lead, pair} = proof;
	if (method === 'sequence') return 'Go on making threats, until you can make four.';
	if (method === 'trap') return 'Look for the threats that win.';
	const say = phrasesFor({});
	const next = lead[made];
	if (next !== undefined) return `The plan goes on with ${say.column(next)}.`;

	const planned = plannedColumn(proof, board);
	const other = colourNames[opponentOf(moverOf(board))];
	const last = board.moves.at(-1) ?? 0;
	const paired = pair?.map(columnOf) ?? [];
	const isPairOpen = pairMarks(board, proof).length > 0;
	if (ruleFor(board, planned)) {
		return sentences(
			'make four if you can, and block if you must',
			'otherwise play on top of the last disc',
			isPairOpen && `but the first time ${other} plays ${say.anyOf(paired)}, play the other`,
		);
	}

	const play = `Play ${say.column(planned)}`;
	const disc = lastDisc(board);
	if (disc && pair?.includes(cellAt(disc.column, disc.row)) && paired.includes(planned)) {
		return `This is the exception, so do not play on top. ${play}.`;
	}

	const why =
		landingRow(board, last) === undefined
			? 'That column is full, so you cannot play on top.'
			: 'This time, do not play on top.';
	return `${why} ${play}. Then go back to playing on top.`;
}
