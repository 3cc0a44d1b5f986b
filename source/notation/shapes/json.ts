// Our saves and everything that we print as JSON, other programs' objects, and boards as arrays.
import {cellCount, columnCount, rowCount} from '../../rules/board.js';
import {type Colour, colours} from '../../rules/players.js';
import {accept, type Result} from '../../rules/result.js';
import {boardOfGrid, type Grid, isSymbol} from '../boards/symbols.js';
import {readMoveList} from '../move-text/move-list.js';
import type {SavedEnding} from '../reading.js';
import {colourNamed} from '../statements.js';
import {
	blankOut,
	type Fault,
	type Found,
	faultAt,
	joinLines,
	rewrite,
	severalGames,
	type TextLine,
} from '../written.js';
import {gridByRows} from './flat-board.js';

type Fields = Readonly<Record<string, unknown>>;
type Contents = Result<Omit<Found, 'rest'>, Fault>;

const objectStart: RegExp = /(?:\[\s{0,40})?\{\s{0,40}"[^"\n]{0,80}"\s*:/;

function isObject(value: unknown): value is Fields {
	return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function parse(text: string): unknown {
	try {
		return JSON.parse(text);
	} catch {
		return undefined;
	}
}

function scalar(value: unknown): string {
	return typeof value === 'object' && value !== null ? '@' : String(value).trim();
}

function gridOf(value: unknown): Grid | undefined {
	if (!Array.isArray(value)) return undefined;
	if (value.length === cellCount) return gridByRows(value.map(scalar));
	const grid = value.map(row =>
		typeof row === 'string' || Array.isArray(row) ? Array.from<unknown, string>(row, scalar) : [],
	);
	const isBoard = grid.length === rowCount && grid.every(row => row.length === columnCount);
	return isBoard ? grid : undefined;
}

function colourIn(value: unknown): Colour | undefined {
	return typeof value === 'number' ? colours[value - 1] : colourNamed(scalar(value));
}

function endingIn(value: unknown): SavedEnding | undefined {
	if (!isObject(value)) return undefined;
	const winner = colourIn(value.winner);
	return winner && {winner, reason: scalar(value.reason)};
}

/** A move is a column, or an object that names one. */
function textOfMoves(moves: unknown): string | undefined {
	// A small number is more likely a count.
	if (typeof moves === 'number') return moves > 99 && moves < 1e15 ? String(moves) : undefined;
	if (!Array.isArray(moves)) return typeof moves === 'string' ? moves : undefined;
	const written = moves.map(move => scalar(isObject(move) ? (move.column ?? move.col) : move));
	return written.every(move => /^(?:\w|[a-z]\d)$/i.test(move)) ? written.join(' ') : undefined;
}

function readObject(fields: Fields, line: number): Contents {
	const {moves, board, first, result, setUp} = fields;
	const text = textOfMoves(moves);
	if (text === undefined) {
		const grid = gridOf(board);
		if (!grid) {
			const needed = '"moves" as a list of columns, or "board" as 6 rows of 7';
			return faultAt(line, `the JSON holds no game; it needs ${needed}`);
		}

		const read = boardOfGrid(grid, line);
		return read.ok ? accept({boards: [{...read.value, mover: colourIn(fields.mark)}]}) : read;
	}

	if (first !== undefined && !colourIn(first))
		return faultAt(line, '"first" must be red or yellow');
	if (setUp !== undefined && !/^\d+$/.test(scalar(setUp))) {
		return faultAt(line, '"setUp" must be a number of moves');
	}

	const read = readMoveList(text, line);
	if (!read.ok) return read;
	const game = {
		line,
		moves: read.value,
		first: colourIn(first),
		winner: colours.find(colour => colour === result),
		setUp: Number(setUp ?? 0),
		ending: endingIn(fields.ending),
		isOurs: ['seats', 'plies', 'threats'].some(name => name in fields),
	};
	return accept({games: [game]});
}

function readValue(value: unknown, line: number): Contents {
	const listed = isObject(value) && Array.isArray(value.games) ? value.games : value;
	const objects = (Array.isArray(listed) ? listed : [listed]).filter(isObject);
	const [only = {}, second] = objects;
	if (!('moves' in only || 'board' in only)) return readObject({moves: objects[0] && listed}, line);
	return second ? faultAt(line, severalGames) : readObject(only, line);
}

export function findJson(lines: readonly TextLine[]): Result<Found, Fault> {
	const text = joinLines(lines);
	const start = text.search(objectStart);
	if (start === -1) {
		// Any other array is a list of moves like the rest.
		const grid = gridOf(parse(text));
		const board = grid?.flat().every(isSymbol) ? boardOfGrid(grid, 1) : undefined;
		if (!board) return accept({rest: lines});
		return board.ok ? accept({boards: [board.value], rest: []}) : board;
	}

	const json = text.slice(start, text.lastIndexOf(text[start] === '[' ? ']' : '}') + 1);
	const line = text.slice(0, start).split('\n').length;
	const value = parse(json);
	if (value === undefined) {
		const isSeveral = /\}\s*\{/.test(json);
		return faultAt(
			line,
			isSeveral ? severalGames : 'the JSON is damaged or cut short; copy all of it',
		);
	}

	const read = readValue(value, line);
	if (!read.ok) return read;
	return accept({...read.value, rest: rewrite(lines, all => all.replace(json, blankOut))});
}
