// What the symbols of a drawing stand for.
import {columnCount, rowCount} from '../../rules/board.js';
import type {Colour} from '../../rules/players.js';
import {accept} from '../../rules/result.js';
import {quote} from '../../text/printable.js';
import {count} from '../../text/words.js';
import {type Attempt, type Drawing, refuseAt} from '../written.js';
import type {Cells} from './find-order.js';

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

/** A drawing may be of any size. Only this says which sizes can be played. */
function checkSize(drawing: Drawing): Attempt<number> {
	const widths = drawing.map(({cells}) => cells.length);
	const width = widths.toSorted((a, b) => a - b)[Math.floor(widths.length / 2)] ?? 0;
	const odd = drawing.find(({cells}) => cells.length !== width);
	if (odd) {
		const cause = `this row has ${count(odd.cells.length, 'cell')}, but others have ${width}`;
		return refuseAt(odd.line, `${cause}; draw every hole`);
	}

	if (width === columnCount && drawing.length === rowCount) return accept(width);
	const size = `${count(width, 'column')} and ${count(drawing.length, 'row')}`;
	return refuseAt(
		drawing[0]?.line,
		`the board has ${size}; draw ${columnCount} columns and ${rowCount} rows`,
	);
}

/** The boards that a drawing could show, the likeliest first. There is at least one. */
export function meaningsOf(drawing: Drawing): Attempt<readonly Cells[]> {
	const width = checkSize(drawing);
	if (!width.ok) return width;
	const upwards = drawing.toReversed();
	const faces = Array.from({length: width.value}, (_, column) =>
		upwards.map(({cells}) => cells[column]?.toLowerCase() ?? ''),
	).flat();
	const symbols = [...new Set(faces)];
	const meanings = castings(symbols).map(roles =>
		faces
			.map(face => roles[symbols.indexOf(face)])
			.map(role => (role === 'empty' ? undefined : role)),
	);
	if (meanings.length > 0) return accept(meanings);
	const unknown = symbols.find(symbol => !isSymbol(symbol));
	const cause = unknown
		? `${quote(unknown)} is neither a disc nor a hole`
		: `the symbols ${quote(symbols.join(' '))} are not one for each colour and one for holes`;
	return refuseAt(drawing[0]?.line, `${cause}; draw the board with R, Y and a full stop`);
}
