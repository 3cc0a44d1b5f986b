// What the symbols of a drawing stand for.

import {columnOf, rowOf, type Size} from '../../rules/board.js';
import {type Discs, newGame} from '../../rules/game.js';
import type {Colour} from '../../rules/players.js';
import {accept} from '../../rules/result.js';
import {type Rules, sideRange, standardRules} from '../../rules/rules.js';
import {quote} from '../../text/printable.js';
import {count} from '../../text/words.js';
import {rulesFrom} from '../rules-name.js';
import {type Attempt, type Drawing, refuseAt} from '../written.js';

type Role = Colour | 'empty';

/** Some symbols are a disc on one board and a hole on the next. Their likelier role comes first. */
const symbolsByRoles: readonly (readonly [readonly Role[], readonly string[]])[] = [
	[['red'], ['x', 'r', '1', 'red', ...'🔴🟥❌▲']],
	[['yellow'], ['y', '2', '-1', 'yellow', ...'🟡🟨■']],
	[['empty'], ['', 'null', 'none', 'nan', 'empty', ...'._-·•*+#e□◻▫⬜⬛🟦➖']],
	[['yellow', 'empty'], [...'o⭕']],
	[['empty', 'yellow'], [...'0b○◯⚪⚫🔵']],
];

const rolesBySymbol: ReadonlyMap<string, readonly Role[]> = new Map(
	symbolsByRoles.flatMap(([roles, symbols]) => symbols.map(symbol => [symbol, roles])),
);

const rolesOf = (symbol: string): readonly Role[] => rolesBySymbol.get(symbol.toLowerCase()) ?? [];
export const isSymbol = (symbol: string): boolean => rolesOf(symbol).length > 0;
export const isDisc = (symbol: string): boolean => (rolesOf(symbol)[0] ?? 'empty') !== 'empty';

/** Every way to give the symbols a role each, with no role given twice. */
function castings(symbols: readonly string[], taken: readonly Role[] = []): (readonly Role[])[] {
	const symbol = symbols[taken.length];
	if (symbol === undefined) return [taken];
	return rolesOf(symbol)
		.filter(role => !taken.includes(role))
		.flatMap(role => castings(symbols, [...taken, role]));
}

/** A drawing gives its own size, if that can be played. */
export function sizeOf(drawing: Drawing): Attempt<Size> {
	const widths = drawing.map(({cells}) => cells.length);
	const width = widths.toSorted((a, b) => a - b)[Math.floor(widths.length / 2)] ?? 0;
	const odd = drawing.find(({cells}) => cells.length !== width);
	if (odd) {
		const cause = `this row has ${count(odd.cells.length, 'cell')}, but others have ${width}`;
		return refuseAt(odd.line, `${cause}; draw every hole`);
	}

	const size = {columns: width, rows: drawing.length};
	const cure = `draw from ${sideRange.least} to ${sideRange.most} of each`;
	return rulesFrom({board: size}).ok ? accept(size) : refuseSize(drawing, size, cure);
}

export function refuseSize(drawing: Drawing, {columns, rows}: Size, cure: string): Attempt<never> {
	const drawn = `${count(columns, 'column')} and ${count(rows, 'row')}`;
	return refuseAt(drawing[0]?.line, `the board has ${drawn}; ${cure}`);
}

/** One side is the usual board's, and what is beyond its other side has no disc. */
export function mayBeUsual(drawing: Drawing, size: Size): boolean {
	const {columns, rows} = standardRules;
	const isBlank = (cells: readonly string[]): boolean => !cells.some(isDisc);
	const fitsFrom = (start: number): boolean =>
		drawing.every(({cells}) => isBlank(cells.toSpliced(start, columns)));
	if (size.columns !== columns) return size.rows === rows && [0, 1, 2].some(fitsFrom);
	return size.rows !== rows && drawing.slice(0, -rows).every(({cells}) => isBlank(cells));
}

/** The boards that a drawing of this size could show, the likeliest first. There is at least one. */
export function meaningsOf(
	drawing: Drawing,
	rules: Rules,
	isFirstGiven: boolean,
): Attempt<readonly Discs[]> {
	const faceAt = (cell: number): string | undefined =>
		drawing[rules.rows - 1 - rowOf(cell)]?.cells[columnOf(cell)]?.toLowerCase();
	const faces = newGame({rules}).cells.map((_, cell) => faceAt(cell));
	const symbols = [...new Set(faces)].filter(face => face !== undefined);
	// Among symbols that are all holes or digits, 0 and 1 are players, and either may be the first.
	const [zeros, ones] = ['0', '1'].map(digit => faces.filter(face => face === digit).length);
	const arePlayers = symbols.length === 3 && symbols.filter(isDisc).join() === '1';
	const unsaid = 'it is unclear who started; add --first red for 1, or --first yellow for 0';
	if (arePlayers && zeros === ones && !isFirstGiven) return refuseAt(drawing[0]?.line, unsaid);
	const meanings = castings(symbols).map(roles => ({
		rules,
		cells: faces
			.map(face => (face === undefined ? face : roles[symbols.indexOf(face)]))
			.map(role => (role === 'empty' ? undefined : role)),
	}));
	if (meanings.length > 0) return accept(meanings);
	const unknown = symbols.find(symbol => !isSymbol(symbol));
	const cause = unknown
		? `${quote(unknown)} is neither a disc nor a hole`
		: `it is unclear which of ${quote(symbols.join(' '))} is red, yellow and empty`;
	return refuseAt(drawing[0]?.line, `${cause}; draw the board with R, Y and a full stop`);
}
