// Tables with a header: a row for each disc, for each pair of discs, or for a whole game. Each row
// is spelt out as "Move 1: Red: 4", so that it is read and checked as any other text is.
import type {Colour} from '../../rules/players.js';
import {accept} from '../../rules/result.js';
import {quote} from '../../text/printable.js';
import {colourNamed} from '../statements.js';
import {type Attempt, refuseAt, severalGames} from '../written.js';
import {whoBegan} from './players.js';
import {type Header, headerOf, type Role} from './table-header.js';

type Row = {readonly line: number; readonly cells: readonly string[]};

/** Room for every disc, and for rows that were numbered but never filled. */
const mostRows: number = 200;
const oneMove: RegExp = /^(?:\d|[a-i]\d?)$/i;
const noMove: RegExp = /^(?:[\p{Pd}._]*|1-0|0-1|resign(?:s|ed)|n\/?a|nan|null|none)$/iu;

/** Less its marks and its comment, and the `.0` that a spreadsheet may add. `_` if it is empty. */
function moveIn(cell: string = ''): string {
	const text = cell.replace(/ \([^()]*\)$|[*`'?!#+]|(?<=\d)[.,]0+$/g, '');
	return noMove.test(text) ? '_' : text;
}

/** Whether the moves could be the rows' numbers, or be under another heading or none. */
function isUnclear({roles, moveRoles}: Header, rows: readonly Row[]): boolean {
	const isVague = moveRoles[0] === 'move' || moveRoles[0] === 'moves';
	const rivals = [undefined, ...(isVague ? ['unknown', 'red', 'yellow'] : [])];
	const isRival = (role: Role | undefined, at: number): boolean =>
		role && moveRoles.includes(role) ? roles.indexOf(role) !== at : rivals.includes(role);
	const counts = rows.every(({cells}, at) => cells[roles.indexOf('move')] === `${at + 1}`);
	if (isVague && counts && rows[1] && !roles.includes('number')) return true;
	return rows.some(({cells}) =>
		cells.some((cell, at) => oneMove.test(cell) && isRival(roles[at], at)),
	);
}

function spellRows(
	{roles, moveRoles, numberRole}: Header,
	rows: readonly Row[],
	first?: Colour,
): Attempt<string[]> {
	const under = (role: Role): string[] => rows.map(({cells}) => cells[roles.indexOf(role)] ?? '');
	const [left = 'move', right] = moveRoles;
	if (left === 'moves' && !under(left).every(cell => oneMove.test(cell))) {
		return accept(under(left).map((moves, at) => `Moves: ${moves} {${under('first')[at]} began}`));
	}

	if (new Set(under('game').filter(Boolean)).size > 1) return refuseAt(rows[0]?.line, severalGames);
	// `1, ..., 4` says that the other side began. An empty cell says only that a move is missing.
	const [opening] = under(left);
	const isPassed = right && moveIn(opening) === '_' && (opening === '...' || first === right);
	const [leftEnd, rightEnd] = moveRoles.map(role => moveIn(under(role).at(-1)) !== '_');
	// With Yellow on the left, only a last row that is half filled shows who began.
	const isUnsaid = left === 'yellow' && !first && !isPassed;
	if (isUnsaid && leftEnd && rightEnd) return refuseAt(rows[0]?.line, whoBegan);
	const isSwapped = isUnsaid ? rightEnd : first === right && !isPassed;
	const order = right && isSwapped ? [right, left] : moveRoles;
	const numbers = numberRole ? under(numberRole) : [];
	// A name that is not one plain word could be taken for moves.
	const names = [...new Set(under('player'))];
	const players = under('player').map(name =>
		/^\p{L}*$/u.test(name) ? name : (colourNamed(name) ?? `Player ${names.indexOf(name) + 1}`),
	);
	const spelt: string[] = [];
	for (const [at, {line, cells}] of rows.entries()) {
		const moves = order.map(role => moveIn(cells[roles.indexOf(role)]));
		const bad = moves.find(move => move !== '_' && !oneMove.test(move));
		if (bad) return refuseAt(line, `${quote(bad)} is not a column; put one move in each cell`);
		const turns = moves.map((move, side) => `${right ? order[side] : players[at]}: ${move}`);
		const earlier = isPassed ? turns.shift() : '';
		const number = /^\d+/.exec(numbers[at] ?? '') ?? at + 1;
		spelt.push(`${at > 0 ? earlier : ''} Move ${number}: ${turns.join(', ')}`);
	}

	return accept(spelt);
}

export function spellOutTable(text: string, first?: Colour): Attempt<string> {
	const lines = text.split('\n');
	const start = lines.findIndex(line => headerOf(line));
	const header = headerOf(lines[start] ?? '');
	if (!header) return accept(text);
	const {roles, moveRoles, numberRole, cellsOf} = header;
	// Only where rows are numbered can an empty one be passed over, for it may hide a move.
	const rule = numberRole ? /^[^\p{L}\d]*$/u : /^ *$|^[^\p{L}\d-]*-[^\p{L}\d]{3,}$/u;
	const below = lines
		.map((line, at) => ({line: at + 1, cells: cellsOf(line)}))
		.filter((_, at) => at > start && !rule.test(lines[at] ?? '') && !lines[at]?.startsWith('# '));

	// It runs to its last row, so that a bad row within it is refused and not passed over.
	const isFilled = ({cells}: Row): boolean =>
		numberRole && cells[roles.indexOf(numberRole)]
			? /^\W*\d+\W*0?$/.test(cells[roles.indexOf(numberRole)] ?? '') && cells.length > 1
			: moveRoles.some(role => /^(?:\d[\d ]*|[a-i]\d?)$/i.test(moveIn(cells[roles.indexOf(role)])));
	const rows = below.slice(0, below.findLastIndex(isFilled) + 1);
	if (rows.length === 0) return accept(text);
	if (rows.length > mostRows) return refuseAt(rows[mostRows]?.line, severalGames);
	const unclear = 'it is unclear where the moves are; label them Red and Yellow, or Column';
	const spelt = isUnclear(header, rows)
		? refuseAt(start + 1, unclear)
		: spellRows(header, rows, first);
	if (!spelt.ok) return spelt;
	lines.fill('', start, rows.at(-1)?.line);
	for (const [at, {line}] of rows.entries()) lines[line - 1] = spelt.value[at] ?? '';
	return accept(lines.join('\n'));
}
