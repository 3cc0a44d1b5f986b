// The kinds of puzzle that are worth solving, and how many of each a run looks for.

import {findProof} from '../../source/engine/proofs/prove.js';
import {type Game, gameOf, legalColumns, moverOf} from '../../source/rules/game.js';
import {opponentOf} from '../../source/rules/players.js';
import {readyThreats, threatAbove} from '../../source/rules/threats.js';
import type {Goal} from '../../source/study/puzzles/puzzle.js';
import type {Topic} from '../../source/study/puzzles/topics.js';

/** What can be seen without the solver. */
export type Glance = {
	readonly board: Game;
	readonly openColumns: number;
	readonly mustBlock: boolean;
	/** The moves in the mover's shortest sequence, the four included; 0 with none. */
	readonly sequenceMoves: number;
};

export type Category = {
	readonly name: string;
	/** In a hundred puzzles. */
	readonly share: number;
	readonly goal: Goal;
	readonly mayHold: (glance: Glance) => boolean;
	/** A topic that its puzzles must have. */
	readonly topic?: Topic;
};

export function glanceAt(board: Game): Glance {
	const sequence = findProof(board, {methods: ['sequence']});
	return {
		board,
		openColumns: legalColumns(board).length,
		mustBlock: readyThreats(board, opponentOf(moverOf(board))).length > 0,
		sequenceMoves: Math.ceil((sequence?.line.length ?? 0) / 2),
	};
}

/** A first move that must block is no find, and nor is one of very few columns. */
function sequenceOf(fewest: number, most: number = fewest): Category['mayHold'] {
	return ({mustBlock, openColumns, sequenceMoves}) =>
		!mustBlock && openColumns >= 4 && sequenceMoves >= fewest && sequenceMoves <= most;
}

function quiet(fewestDiscs: number, fewestColumns: number): Category['mayHold'] {
	return ({mustBlock, board, openColumns, sequenceMoves}) =>
		!mustBlock &&
		sequenceMoves === 0 &&
		board.moves.length >= fewestDiscs &&
		openColumns >= fewestColumns;
}

function hasColumnsUnderThreats({board}: Glance): boolean {
	const opponent = opponentOf(moverOf(board));
	const isUnder = (column: number): boolean => threatAbove(board, column, opponent) !== undefined;
	return legalColumns(board).filter(isUnder).length >= 2;
}

function hasOneParry({board}: Glance): boolean {
	const parries = (column: number): boolean =>
		!findProof(gameOf([...board.moves, column]), {methods: ['sequence']});
	const open = legalColumns(board);
	const first = open.findIndex(parries);
	return first >= 0 && !open.slice(first + 1).some(parries);
}

/** The scarcest first, because a game gives one puzzle, to the first category that takes it. */
export const categories: readonly Category[] = [
	{name: 'long sequence', share: 3, goal: 'win', mayHold: sequenceOf(4, 8)},
	{name: 'sequence', share: 15, goal: 'win', mayHold: sequenceOf(3)},
	{
		name: 'safe column',
		share: 5,
		goal: 'save',
		mayHold: glance => quiet(12, 3)(glance) && hasColumnsUnderThreats(glance),
		topic: 'under-threat',
	},
	{
		name: 'parry',
		share: 13,
		goal: 'save',
		mayHold: glance => quiet(6, 5)(glance) && hasOneParry(glance),
	},
	{name: 'stack', share: 10, goal: 'win', mayHold: sequenceOf(2), topic: 'stacked-threats'},
	{name: 'fork', share: 14, goal: 'win', mayHold: sequenceOf(2), topic: 'double-threat'},
	{name: 'quiet save', share: 8, goal: 'save', mayHold: quiet(18, 4)},
	{name: 'zugzwang', share: 8, goal: 'win', mayHold: quiet(26, 3), topic: 'zugzwang'},
	{name: 'follow-up', share: 18, goal: 'win', mayHold: quiet(14, 4)},
	{
		name: 'block',
		share: 3,
		goal: 'save',
		mayHold: ({mustBlock, board}) => mustBlock && board.moves.length <= 18,
		topic: 'threats',
	},
	{
		name: 'four',
		share: 3,
		goal: 'win',
		mayHold: ({sequenceMoves, board}) => sequenceMoves === 1 && board.moves.length <= 18,
	},
];
