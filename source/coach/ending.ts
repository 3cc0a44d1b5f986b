// How a won game ended. It needs no engine, so that the post-game screen can say it at once.

import {columnOf, rowOf} from '../rules/board.js';
import {type Game, legalColumns, rewind} from '../rules/game.js';
import {type Line, linesThrough} from '../rules/lines.js';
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
	/** A line that it made. */
	readonly line: Line;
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
	const isMade = (line: Line): boolean => line.every(cell => game.cells[cell] === winner);
	const line = linesThrough(game.rules, last).find(isMade) ?? [];
	return {kind, winner, cells, last, line, board, made};
}

/** "across row 1", "up column 4", "on a diagonal". */
function describeDirection([first = 0, second = 0]: Line, say: Phrases): string {
	if (columnOf(first) === columnOf(second)) return `up ${say.column(columnOf(first))}`;
	return rowOf(first) === rowOf(second) ? `across row ${rowOf(first) + 1}` : 'on a diagonal';
}

/** What the winner did. What the loser missed can wait. */
function headline({kind, winner, cells, line, board}: Win, say: Phrases): string {
	const columns = cells.map(columnOf);
	const column = say.column(columns[0] ?? 0);
	const [name, loser] = [say.name(winner), opponentOf(winner)];
	const made = `${name} made ${lineWord(board.rules)}`;
	switch (kind) {
		case 'double-threat':
			return `${name} threatened ${say.allOf(columns)} at once`;
		case 'stacked-threats':
			return `${name} stacked two threats in ${column}`;
		case 'missed-block':
		case 'under-threat':
			return `${made} ${describeDirection(line, say)}`;
		case 'zugzwang':
			return `${name} made ${say.name(loser)} run out of safe moves`;
	}
}

function detail({kind, winner, cells, last, board}: Win, say: Phrases): string {
	const [name, loser] = [say.name(winner), say.name(opponentOf(winner))];
	const column = say.column(columnOf(cells[0] ?? 0));
	switch (kind) {
		case 'double-threat':
			if (cells.includes(last)) return `${loser} could block only one`;
			return `${loser} blocked one, and ${name} won on top of the blocking disc`;
		case 'stacked-threats':
			return `${loser} could block only the lower one`;
		case 'missed-block':
			return `${loser} could have blocked it in ${column}`;
		case 'zugzwang':
			return `wherever ${loser} played, ${name} could make ${lineWord(board.rules)} on top`;
		case 'under-threat':
			return `${loser} had played just under that threat, in ${column}`;
	}
}

/** One short line. */
export function summariseWin(win: Win, voice: Voice = {}): string {
	return sentences(headline(win, phrasesFor(voice)));
}

/** "Red set up the win on move 9, with a disc in column 2.", if the move is known. */
export function describeMaking({winner, made}: Win, voice: Voice = {}): string {
	const say = phrasesFor(voice);
	return sentences(
		made &&
			`${say.name(winner)} set up the win on move ${made.index + 1}, with a disc in ${say.column(columnOf(made.cell))}`,
	);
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
