// What training says where the course ends, and a plan takes over.
import {planMove} from '../../coach/plan.js';
import {phrasesFor} from '../../coach/voice.js';
import type {Proof} from '../../engine/prover.js';
import {columnOf} from '../../rules/board.js';
import {type Game, moverOf} from '../../rules/game.js';
import {colourNames, colours, opponentOf} from '../../rules/players.js';
import {readyThreats} from '../../rules/threats.js';
import type {EndingKind} from '../course/row.js';

/** Names the kind of plan, and leaves the move to be found. */
export function describeEnding(kind: EndingKind, board: Game): string {
	const onTop = `playing on top of each ${colourNames[opponentOf(moverOf(board))]} disc`;
	const ways: Record<EndingKind, string> = {
		sequence: 'You can win by making one threat after another. Find the first.',
		trap: 'One quiet move sets up a win by threats. Find it.',
		'follow-up': `After one more move, ${onTop} wins. Find that move.`,
		'forced-follow-up': `Threats first, and then ${onTop}, will win. Find the first threat.`,
		'paired-follow-up': `You can set up a win by ${onTop}, with one exception. Find the first move.`,
		'drawing-follow-up': `You can hold the draw by ${onTop}. Find the first move.`,
	};
	return ways[kind];
}

export function plannedColumn({choices}: Proof, board: Game): number {
	return planMove({colour: moverOf(board), goal: 'win', choices}, board);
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
	const urgent = colours.flatMap(colour => readyThreats(board, colour)).map(columnOf);
	const open = pair?.filter(cell => board.cells[cell] !== moverOf(board)).map(columnOf) ?? [];
	const rule = 'Make four if you can, and block if you must. Otherwise play on top.';
	const isPaired = open.length === 2 && pair?.some(cell => board.cells[cell] === undefined);
	const paired = `${say.allOf(open)} are a pair: when ${colourNames[opponentOf(moverOf(board))]} takes one, take the other.`;
	if (
		isPaired &&
		(open.includes(planned) || urgent.includes(planned) || planned === board.moves.at(-1))
	) {
		return `${rule} But ${paired}`;
	}

	return urgent.includes(planned) || planned === board.moves.at(-1)
		? rule
		: 'Playing on top will not do here. Find a move that keeps the win.';
}
