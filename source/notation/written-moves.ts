import {accept, type Result, refuse} from '../rules/result.js';
import {quote} from '../text/printable.js';

/** A move as it was written: a digit, a letter, or a letter with its row. */
export type WrittenMove = {readonly column: string; readonly row?: number};

type MoveNumber = {readonly number: number; readonly movesBefore: number};

const separators: RegExp = /[\s,;:.|/\\>=_+*#?!()[\]{}<"'`‘’“”«»·•→\p{Pd}]+/u;
const closingMarks: RegExp = /[\s."'`’”»]/;
const firstMoveNumber: RegExp = /^\W*1(?:\)|\.(?![\d.]*$))/;
const moveNumber: RegExp = /(?<![a-z\d])(\d+)[.)]/i;
const gameResult: RegExp = /\s(?:1-0|0-1|1\/2-1\/2)$/;

function withoutEnding(text: string): string {
	let end = text.length;
	while (end > 0 && closingMarks.test(text.charAt(end - 1))) end--;
	const body = text.slice(0, end);
	return /[a-g]/i.test(body) ? body.replace(gameResult, '') : body;
}

function splitWord(word: string): WrittenMove[] | undefined {
	if (/^(?:\d+|[a-g]+|[a-z])$/i.test(word)) return Array.from(word, column => ({column}));
	if (!/^(?:[a-z]\d)+$/i.test(word)) return undefined;
	return Array.from(word.matchAll(/(.)(.)/g), ([, column = '', row]) => ({
		column,
		row: Number(row),
	}));
}

function splitMoves(text: string, movesBefore: number): Result<WrittenMove[], string> {
	const moves: WrittenMove[] = [];
	for (const word of text.split(separators).filter(Boolean)) {
		const split = splitWord(word);
		if (!split) {
			const leadingDigits = word.search(/\D/);
			const at = movesBefore + moves.length + leadingDigits + 1;
			return refuse(`move ${at}: ${quote(word.slice(leadingDigits))} is not a column`);
		}

		for (const move of split) moves.push(move);
	}

	return accept(moves);
}

/** Numbers may count discs or pairs of discs. One that does neither shows that a move is missing. */
function misnumbered(numbers: readonly MoveNumber[]): MoveNumber | undefined {
	const strays = [1, 2].map(discsPerNumber =>
		numbers.findIndex(
			({number, movesBefore}) => number !== Math.floor(movesBefore / discsPerNumber) + 1,
		),
	);
	return strays.includes(-1) ? undefined : numbers[Math.max(...strays)];
}

function readNumbered(text: string): Result<WrittenMove[], string> {
	const moves: WrittenMove[] = [];
	const numbers: MoveNumber[] = [];
	// Splitting on a captured pattern leaves the numbers at the odd places.
	for (const [index, part] of text.split(moveNumber).entries()) {
		if (index % 2 === 1) {
			numbers.push({number: Number(part), movesBefore: moves.length});
			continue;
		}

		const split = splitMoves(part, moves.length);
		if (!split.ok) return split;
		for (const move of split.value) moves.push(move);
	}

	const stray = misnumbered(numbers);
	return stray
		? refuse(`move ${stray.movesBefore + 1}: the move number ${stray.number} is out of order`)
		: accept(moves);
}

/** `4. 4. 3` has full stops for separators, but `2. 3 4 3. 5` is the middle of a numbered game. */
function hasStrayNumbers(text: string): boolean {
	return /(?<![a-z\d])\d+[.)]\s+[a-z\d]/i.test(text) && /[a-z\d],?[ \t]+[a-z\d]/i.test(text);
}

/** Moves that run over several lines are grouped alike on each, but a title such as `12:35` is not. */
function unevenLine(lines: readonly string[]): string | undefined {
	const shapes = lines.map(line => (line.match(/[a-z\d]+/gi) ?? []).join(' ').replace(/\S/g, 'x'));
	const [first = ''] = shapes;
	const isEven = shapes.every((shape, index) =>
		index === shapes.length - 1 ? first.startsWith(shape) : shape === first,
	);
	return isEven ? undefined : lines[0];
}

/** A spreadsheet's `4,,3` and `4.0,3.0` would otherwise be read as some other game. */
function spreadsheetFault(text: string): string | undefined {
	const moveAt = (index: number): number => text.slice(0, index).replace(/\D/g, '').length + 1;
	const gap = /\d *([,;]) *\1[ ,;]*\d/.exec(text);
	if (gap) return `move ${moveAt(gap.index + 1)}: it is missing between two separators`;
	const decimal = /\d[\s,;]+\d/.test(text) && /(?<![\d.])\d\.\d(?![\d.])/.exec(text);
	if (!decimal) return undefined;
	return `move ${moveAt(decimal.index)}: ${quote(decimal[0])} could be one move or two; use whole numbers`;
}

function readUnnumbered(text: string): Result<WrittenMove[], string> {
	if (hasStrayNumbers(text)) return refuse('move 1: the move numbers do not start at 1');
	const [, digits, score] = /^(\d+)\s+([+-]\d\d?)$/.exec(text) ?? [];
	if (digits && score) {
		return refuse(`move ${digits.length + 1}: ${score} looks like a score; give the moves alone`);
	}

	const fault = spreadsheetFault(text);
	if (fault) return refuse(fault);
	const split = splitMoves(text, 0);
	if (!split.ok || split.value.every(move => move.row !== undefined)) return split;
	const doubtful = unevenLine(text.split('\n'));
	return doubtful === undefined
		? split
		: refuse(`move 1: ${quote(doubtful)} could be a title or moves; put the game on one line`);
}

/** Splits lines into their moves, leaving out separators, move numbers and annotations. */
export function readWrittenMoves(lines: readonly string[]): Result<WrittenMove[], string> {
	const text = withoutEnding(lines.filter(Boolean).join('\n'));
	const read = firstMoveNumber.test(text) ? readNumbered(text) : readUnnumbered(text);
	if (!read.ok) return read;

	const isDigit = read.value.map(move => /\d/.test(move.column));
	const change = isDigit.indexOf(!isDigit[0]);
	return change === -1
		? read
		: refuse(`move ${change + 1}: digits and letters are mixed; name every column the same way`);
}
