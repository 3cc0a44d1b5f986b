// The game in a table's rows, checked against its columns of numbers and players.
import {type Colour, opponentOf} from '../../rules/players.js';
import {accept, type Result} from '../../rules/result.js';
import {quote} from '../../text/printable.js';
import {readMoveList} from '../move-text/move-list.js';
import {colourNamed} from '../statements.js';
import {type Fault, faultAt, severalGames, type WrittenGame, type WrittenMove} from '../written.js';
import type {Role} from './table-header.js';

export type TableRow = {readonly line: number; readonly cells: readonly string[]};

type Table = {
	readonly line: number;
	readonly roles: readonly Role[];
	readonly moveRoles: readonly Role[];
	readonly rows: readonly TableRow[];
};

type Cell = {readonly line: number; readonly text: string};

/** Columns whose digits are plainly not moves. */
const besideMoves: readonly Role[] = ['number', 'unnamed', 'player', 'first', 'game', 'note'];

const noMove: RegExp = /^(?:[\p{Pd}.*]*|1-0|0-1|resign(?:s|ed)|n\/?a|nan|null|none)$/iu;

/** Less its marks and its comment, and the `.0` that a spreadsheet may add. */
function bare(cell: string): string {
	return cell
		.replace(/ \(.*\)$/, '')
		.replace(/[*`'?!#+]/g, '')
		.replace(/(?<=\d)[.,]0+$/, '');
}

export function isMoveCell(cell: string): boolean {
	return cell.length < 200 && /^(?:\d|[a-g]\d?)$/i.test(bare(cell));
}

function columnOf({roles, rows}: Table, role: Role): Cell[] {
	const at = roles.indexOf(role);
	return at === -1 ? [] : rows.map(({line, cells}) => ({line, text: cells[at] ?? ''}));
}

/** Rows are numbered from 0 or 1, one by one or, if each is a disc, two by two. */
function misnumbered(numbers: readonly Cell[]): Cell | undefined {
	const values = numbers.map(({text}) => Number.parseFloat(text));
	const start = values[0] === 0 ? 0 : 1;
	const step = values[1] === values[0] ? 2 : 1;
	return numbers.find((_, index) => values[index] !== start + Math.floor(index / step));
}

function checkColumns(table: Table): Result<unknown, Fault> {
	const {line, roles, moveRoles, rows} = table;
	const isVague = moveRoles[0] === 'move' || moveRoles[0] === 'moves';
	const rival = roles.some((role, at) => {
		if (moveRoles.includes(role)) return roles.indexOf(role) !== at;
		return isVague && !besideMoves.includes(role) && isMoveCell(rows[0]?.cells[at] ?? '');
	});
	const couldBeNumbers =
		moveRoles[0] === 'move' &&
		rows.length > 1 &&
		!roles.includes('number') &&
		columnOf(table, 'move').every(({text}, at) => Number(text) === at + 1);
	if (rival || couldBeNumbers) {
		return faultAt(line, 'it is unclear where the moves are; head them Red and Yellow, or Column');
	}

	const games = columnOf(table, 'game');
	const nextGame = games.find(({text}) => text !== '' && text !== games[0]?.text);
	if (nextGame) return faultAt(nextGame.line, severalGames);

	const numberRoles = (['number', 'move'] as const).filter(role => !moveRoles.includes(role));
	const [stray] = numberRoles
		.map(role => columnOf(table, role))
		.filter(numbers => /^\d/.test(numbers[0]?.text ?? ''))
		.flatMap(numbers => misnumbered(numbers) ?? []);
	if (stray) {
		return faultAt(
			stray.line,
			`the move number ${quote(stray.text)} is out of order; give every row, in order`,
		);
	}

	const players = moveRoles.length === 1 ? columnOf(table, 'player') : [];
	const repeat = players.find(({text}, at) => text !== '' && text === players[at - 1]?.text);
	return repeat
		? faultAt(repeat.line, `${quote(repeat.text)} moves twice running; add the missing move`)
		: accept(undefined);
}

/** With a column for each colour, a half-empty row at either end shows who began. */
function openerOf(table: Table, given: Colour | undefined): Result<Colour, Fault> {
	const aloneIn = (at: number): Colour | undefined => {
		const [red, yellow] = (['red', 'yellow'] as const).map(role =>
			isMoveCell(columnOf(table, role).at(at)?.text ?? ''),
		);
		if (red === yellow) return undefined;
		return red ? 'red' : 'yellow';
	};

	const isRedLeft = table.roles.indexOf('red') < table.roles.indexOf('yellow');
	const opener = aloneIn(0) ?? given ?? (isRedLeft ? 'red' : aloneIn(-1));
	return opener
		? accept(opener)
		: faultAt(table.line, 'Yellow is listed before Red; say who began with --first');
}

function cellsInOrder(table: Table, roles: readonly Role[]): Cell[] {
	const columns = roles.map(role => columnOf(table, role));
	return table.rows.flatMap((_, at) => columns.flatMap(column => column[at] ?? []));
}

function readCells(cells: readonly Cell[]): Result<WrittenMove[], Fault> {
	const moves: WrittenMove[] = [];
	const played = cells.slice(0, cells.findLastIndex(({text}) => !noMove.test(text)) + 1);
	for (const [index, {line, text}] of played.entries()) {
		const cause = noMove.test(text) ? 'it is missing' : `${quote(text)} is not a column`;
		if (!isMoveCell(text)) return faultAt(line, `${cause}; put one move in each cell`, index + 1);
		const read = readMoveList(bare(text), line);
		if (!read.ok) return read;
		moves.push(...read.value);
	}

	return accept(moves);
}

export function readTable(table: Table, given: Colour | undefined): Result<WrittenGame, Fault> {
	const checked = checkColumns(table);
	if (!checked.ok) return checked;
	const {line, moveRoles} = table;
	let cells = cellsInOrder(table, moveRoles);
	let first = colourNamed(
		(columnOf(table, 'first')[0] ?? columnOf(table, 'player')[0])?.text ?? '',
	);

	if (moveRoles[0] === 'red') {
		const opener = openerOf(table, given);
		if (!opener.ok) return opener;
		first = opener.value;
		// A first row with one move in it leaves the other colour to lead each later row.
		const isHalfRow =
			table.rows.length > 1 && cells.slice(0, 2).some(({text}) => noMove.test(text));
		cells = isHalfRow
			? cellsInOrder(table, [opponentOf(first), first]).slice(1)
			: cellsInOrder(table, [first, opponentOf(first)]);
	}

	const [whole, second] = cells;
	const isWhole = moveRoles[0] === 'moves' && whole && !cells.every(({text}) => isMoveCell(text));
	if (isWhole && second) return faultAt(second.line, severalGames);
	const moves = isWhole ? readMoveList(whole.text, whole.line) : readCells(cells);
	return moves.ok ? accept({line, moves: moves.value, first}) : moves;
}
