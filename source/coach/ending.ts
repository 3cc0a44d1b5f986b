// How a won game ended. It needs no engine, so that the post-game screen can say it at once.

import {columnOf, rowOf} from '../rules/board.js';
import {type Game, legalColumns, rewind} from '../rules/game.js';
import {type Colour, opponentOf} from '../rules/players.js';
import {lineWord} from '../rules/rules.js';
import {isThreat, landingCell, readyThreats, threatAbove} from '../rules/threats.js';
import {fitting, marksOf, type Remark} from './remark.js';
import {type Phrases, phrasesFor, sentences, type Voice} from './voice.js';

export type WinKind =
	'double-threat' | 'stacked-threats' | 'missed-block' | 'zugzwang' | 'under-threat';

export type Win = {
	readonly kind: WinKind;
	readonly winner: Colour;
	readonly cells: readonly number[];
	/** Where the winning disc landed. */
	readonly last: number;
	/** The board before the loser's last move. */
	readonly board: Game;
	/** The move that made the last of those threats, unless it is among the made-up moves. */
	readonly made: {readonly index: number; readonly cell: number} | undefined;
};

function classify(board: Game, winner: Colour, last: number): Pick<Win, 'kind' | 'cells'> {
	const ready = readyThreats(board, winner);
	const [first] = ready;
	if (ready.length > 1) return {kind: 'double-threat', cells: ready};
	if (first !== undefined) {
		const above = threatAbove(board, columnOf(first), winner);
		if (above === undefined) return {kind: 'missed-block', cells: ready};
		return {kind: 'stacked-threats', cells: [first, above]};
	}

	const isUnder = (column: number): boolean => threatAbove(board, column, winner) !== undefined;
	return {kind: legalColumns(board).every(isUnder) ? 'zugzwang' : 'under-threat', cells: [last]};
}

/** Undefined unless the game was won on the board. The first `setUp` moves were never played. */
export function winOf(game: Game, setUp: number = 0): Win | undefined {
	const {outcome: winner, moves} = game;
	if (winner === 'open' || winner === 'draw' || moves.length - 2 < setUp) return undefined;
	const cellOfMove = (index: number): number => landingCell(rewind(game, index), moves[index] ?? 0);
	const board = rewind(game, moves.length - 2);
	const last = cellOfMove(moves.length - 1);
	const {kind, cells} = classify(board, winner, last);
	const index = board.moves.findLastIndex((_, discs) => {
		const earlier = rewind(game, discs);
		return !cells.every(cell => isThreat(earlier, cell, winner));
	});
	const made = index < setUp ? undefined : {index, cell: cellOfMove(index)};
	return {kind, winner, cells, last, board, made};
}

function headline({kind, winner, cells}: Win, say: Phrases): string {
	const columns = cells.map(columnOf);
	const column = say.column(columns[0] ?? 0);
	const loser = say.name(opponentOf(winner));
	switch (kind) {
		case 'double-threat':
			return `${say.name(winner)} threatened ${say.allOf(columns)} at once`;
		case 'stacked-threats':
			return `${say.name(winner)} stacked two threats in ${column}`;
		case 'missed-block':
			return `${loser} did not block ${say.whose(winner)} threat in ${column}`;
		case 'zugzwang':
			return `${loser} ran out of safe moves`;
		case 'under-threat':
			return `${loser} played under ${say.whose(winner)} threat in ${column}`;
	}
}

function detail({kind, winner, cells, last, board}: Win, say: Phrases): string {
	const line = lineWord(board.rules);
	const [cell = 0] = cells;
	const loser = say.name(opponentOf(winner));
	switch (kind) {
		case 'double-threat':
			if (cells.includes(last)) return `${loser} could block only one`;
			return `${loser} could block only one, and ${say.name(winner)} won on top of that disc`;
		case 'stacked-threats':
			return `${loser} could block only the lower one`;
		case 'missed-block':
			return `${say.name(winner)} needed just that one disc to make ${line}`;
		case 'zugzwang':
			return `any disc would let ${say.name(winner)} make ${line} on top of it`;
		case 'under-threat':
			return `that let ${say.name(winner)} make ${line} on top, in row ${rowOf(cell) + 1}`;
	}
}

/** One short line. */
export function summariseWin(win: Win, voice: Voice = {}): string {
	return sentences(headline(win, phrasesFor(voice)));
}

/** "Red made the threat by playing column 2 on move 9.", if the move is known. */
export function describeMaking({kind, winner, cells, made}: Win, voice: Voice = {}): string {
	const say = phrasesFor(voice);
	const single = kind === 'zugzwang' ? 'winning ' : '';
	const which = [single, 'second '][cells.length - 1] ?? 'last ';
	const move = made && `playing ${say.column(columnOf(made.cell))} on move ${made.index + 1}`;
	return sentences(move && `${say.name(winner)} made the ${which}threat by ${move}`);
}

export function explainWin(win: Win, voice: Voice = {}): Remark {
	const {kind, winner, cells, board, made} = win;
	const say = phrasesFor(voice);
	const traps = legalColumns(board).flatMap(column => threatAbove(board, column, winner) ?? []);
	const text = sentences(headline(win, say), detail(win, say));
	return {
		text: fitting(`${text} ${describeMaking(win, voice)}`.trim(), text),
		board,
		marks: [
			...marksOf(
				'threat',
				winner,
				kind === 'zugzwang'
					? traps
					: [...new Set([...cells, ...(kind === 'double-threat' ? [win.last] : [])])],
			),
			...marksOf('played', winner, made ? [made.cell] : []),
		],
	};
}
