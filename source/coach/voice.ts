// The parts of a sentence that depend on who is listening.
import {columnOf, rowOf} from '../rules/board.js';
import {type Colour, colourNames} from '../rules/players.js';
import {alternatives, capitalise, together} from '../text/words.js';

export type Voice = {
	/** The colour to call "you". */
	readonly you?: Colour | undefined;
	/** What to call the players, in place of their colours. */
	readonly names?: Partial<Record<Colour, string | undefined>> | undefined;
	/** Columns count from 0, as in plain mode. Rows always count from 1. */
	readonly zeroBased?: boolean | undefined;
};

export type Phrases = {
	/** "you", "Red". */
	name(colour: Colour): string;
	/** "your", "Red's". */
	whose(colour: Colour): string;
	/** "each yellow disc", "each of your discs". */
	eachDisc(colour: Colour): string;
	/** "win" after "you", and "wins" after "Red". */
	verb(colour: Colour, verb: string, thirdPerson?: string): string;
	/** "you win", "Red wins". */
	does(colour: Colour, verb: string, thirdPerson?: string): string;
	number(column: number): number;
	column(column: number): string;
	/** "column 3 or 4". */
	anyOf(columns: readonly number[]): string;
	/** "columns 3 and 4". */
	allOf(columns: readonly number[]): string;
	/** "column 3, row 2". */
	cell(cell: number): string;
	/** "along row 2, from column 1 to column 4". Only the first and last cells count. */
	line(cells: readonly number[]): string;
	/** "column 3, then 5, then 2". */
	inOrder(columns: readonly number[]): string;
};

export function phrasesFor({you, names, zeroBased}: Voice): Phrases {
	const name = (colour: Colour): string =>
		colour === you ? 'you' : (names?.[colour] ?? colourNames[colour]);
	const verb: Phrases['verb'] = (colour, plain, thirdPerson = `${plain}s`) =>
		colour === you ? plain : thirdPerson;
	const number = (column: number): number => (zeroBased ? column : column + 1);
	const sorted = (columns: readonly number[]): number[] =>
		columns.toSorted((a, b) => a - b).map(number);
	const column = (index: number): string => `column ${number(index)}`;
	const cell = (at: number): string => `${column(columnOf(at))}, row ${rowOf(at) + 1}`;

	function line(cells: readonly number[]): string {
		const [first, last] = [Math.min(...cells), Math.max(...cells)];
		const [left, right] = [column(columnOf(first)), column(columnOf(last))];
		if (rowOf(first) === rowOf(last))
			return `along row ${rowOf(first) + 1}, from ${left} to ${right}`;
		if (left === right) return `up ${left}, from row ${rowOf(first) + 1} to row ${rowOf(last) + 1}`;
		return `on a diagonal, from ${cell(first)} to ${cell(last)}`;
	}

	return {
		name,
		number,
		whose: colour => (colour === you ? 'your' : `${name(colour)}'s`),
		eachDisc: colour => (colour === you ? 'each of your discs' : `each ${colour} disc`),
		verb,
		does: (colour, ...forms) => `${name(colour)} ${verb(colour, ...forms)}`,
		column,
		anyOf: columns => `column ${alternatives(sorted(columns))}`,
		allOf: columns => `column${columns.length > 1 ? 's' : ''} ${together(sorted(columns))}`,
		inOrder: columns => `column ${columns.map(number).join(', then ')}`,
		cell,
		line,
	};
}

/** Gives each clause its capital and full stop. */
export function sentences(...clauses: readonly (string | false | undefined)[]): string {
	return clauses.flatMap(clause => (clause ? [`${capitalise(clause)}.`] : [])).join(' ');
}
