// One row of a board, cut into its cells.
import {sideRange} from '../../rules/rules.js';
import {isSymbol} from './symbols.js';

export const smallest: number = sideRange.least;

const bar: RegExp = /[|│┃║]/;
const rule: RegExp = /[-=_]{12}|\+-+\+|:-|\| ?--/;
const cellName: RegExp = /(?<![^\s(])[a-i]\d(?![^\s)])/;
const padding: RegExp = /[\s,;|│┃║[\](){}"'`:]/g;

/** Less its quotes or marks, and the decimals of a printed `1.` or `-1.0`. */
function faceOf(field: string): string {
	return field.replace(padding, '').replace(/^\+(?=\d)|^-(?=0)|(?<=\d)\.0*$/g, '');
}

/** A note starts at the last wide gap or bar before its first word, or else at that word. */
export function withoutNote(text: string): string {
	const word = [...text.matchAll(/(?<![^\s|│,(])(?:\p{L}{2,}|<-|←|\d\d?:\d\d)/gu)].find(
		([each]) => !isSymbol(each) && !/^(?:[xoryeb]{4,}|[xo]+|[ry]+)$/i.test(each),
	);
	if (!word) return text;
	const head = text.slice(0, word.index);
	return /^.*(?:[|│┃║]|\S(?= {2}|\t))/.exec(head)?.[0] ?? head;
}

/** Between bars, commas or tabs, a cell may be blank. Outside the bars, a blank is no cell. */
function splitAtDividers(text: string): string[] | undefined {
	return [
		text.replace(/^\s*[|│┃║]|[|│┃║]\s*$/g, '').split(bar),
		text.split('\t'),
		text.split(';'),
		text.replace(/[\])],\s*$/, '').split(','),
		text.split(/\] ?\[|\) ?\(|(?<=\w) ?[[(](?=.[\])] ?[[(])/),
	]
		.map(fields => fields.map(faceOf))
		.find(
			faces => faces.length >= smallest && faces.every(face => face.length <= 2 || isSymbol(face)),
		);
}

/** With a bar at each side and none between, spaces may be holes, and only their place tells. */
function splitByPlace(text: string): string[] | undefined {
	const [before = '', inside = '', after, ...more] = text.split(bar);
	if (after === undefined || more.length > 0 || /[^\sxory]/i.test(inside)) return undefined;
	// Spaced cells look wider than any board. `| X O |` has a space at each end, too.
	const start = inside.length % 4 === 3 ? 1 : 0;
	const isSpaced = inside.length > 10 && !/\S\S/.test(inside);
	const cells = [...inside].filter((_, at) => !isSpaced || at % 2 === start).map(faceOf);
	return cells.join('') === faceOf(inside)
		? [...splitSymbols(before), ...cells, ...splitSymbols(after)]
		: undefined;
}

function splitSymbols(text: string): string[] {
	const words = text.split(/\s+/).map(faceOf).filter(Boolean);
	const isSpaced =
		words.length >= smallest && words.every(word => isSymbol(word) || word.length === 1);
	return isSpaced ? words : [...text.replace(padding, '')];
}

export function isAllSymbols(cells: readonly string[]): boolean {
	return cells.length >= smallest && cells.every(isSymbol);
}

export function cellsOf(text: string): readonly string[] {
	return splitAtDividers(text) ?? splitByPlace(text) ?? splitSymbols(text);
}

/** Under a row, one as wide may have two discs that we do not know. It must be refused, and not left out. */
export function strangeRowOf(text: string, width: number): readonly string[] {
	const cells = text.length > 200 || rule.test(text) ? [] : cellsOf(withoutNote(text));
	// A digit at either end may be the row's label. Within, it makes moves or a score.
	const strangers = new Set(cells.filter(cell => !isSymbol(cell) && !/\d/.test(cell)));
	const isOther = /[1-9=~^\u2500-\u259f]/.test(cells.slice(1, -1).join(''));
	const isRow = cells.length === width && new Set(cells).size > 1 && strangers.size <= 2;
	return isRow && !isOther ? cells : [];
}

/** The cells of a line that is a row, with the labels at its ends. One slip is let by, to be named. */
export function rowOf(text: string): readonly string[] {
	if (text.length < smallest || text.length > 200) return [];
	const row = withoutNote(text);
	const cells = rule.test(row) || cellName.test(row) ? [] : cellsOf(row);
	const strangers = cells.slice(1, -1).filter(cell => !isSymbol(cell));
	const isClose = cells.length >= smallest + 2 && strangers.length <= 1;
	return isAllSymbols(cells) || (isClose && !/\d/.test(strangers.join(''))) ? cells : [];
}
