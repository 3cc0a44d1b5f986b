// Bare columns carry no check of their own. So one game must be laid out one way throughout, and
// what breaks the pattern may be a score, a date or a second game.
import type {Rules} from '../../rules/rules.js';
import {
	countMoves,
	groupsOf,
	isBlank,
	isCells,
	isDigits,
	linesOf,
	type Token,
	type Tokens,
} from '../tokens.js';
import {doubtful, type Refusal, severalGames} from '../written.js';
import {isEnglish} from './letters.js';
import {isNumbered, unnumbered} from './numbers.js';
import {isScore} from './phrases.js';

/** This many moves, set apart, are a game in themselves. */
const wholeGame: number = 4;

/** Less the marks on the move before, and the spaces that vary with the typist. */
const separatorOf = ({before}: Token): string =>
	before.replaceAll('\t', ' ').replace(/[?!*"'`]| +(?=[ ,])|(?<=,) +/g, '');

/** Groups are of one width, but for a shorter last one. Separators may differ only between pairs. */
function oddMove(moves: Tokens): Tokens | undefined {
	const width = moves[0]?.text.length ?? 0;
	const separators: string[] = [];
	const odd = moves.findIndex((move, at) => {
		// `4453 2` may be a game and its score, and `dd ec gg` a game and a remark.
		const isLast = at === moves.length - 1;
		if (isLast ? move.text.length > width : move.text.length !== width) return true;
		if (at === 1 && isLast && width > 2) return true;
		if (at > 0 && isLast && move.text.length > 1 && isEnglish(move)) return true;
		if (move.line !== moves[at - 1]?.line) return false;
		separators[at % 2] ??= separatorOf(move);
		return separators[at % 2] !== separatorOf(move) || /\s[+-]$/.test(move.before);
	});
	if (odd !== -1) return moves.slice(odd - 1, odd + 1);
	const [between, within = between] = separators;
	return moves.length === 3 && between !== within && isScore(moves.slice(1)) ? moves : undefined;
}

/** Lines are wrapped, or as long as each other, and the last may be shorter. */
export function oddLine(
	lines: readonly Tokens[],
	isLikeScore: typeof isScore = isScore,
): Tokens | undefined {
	const longest = lines.reduce((most, {length}) => Math.max(most, length), 0);
	return lines.find((line, at) => {
		if (at > 1 && line[0]?.startsParagraph !== lines[1]?.[0]?.startsParagraph) return true;
		const isShort = line.length < Math.min(longest, wholeGame);
		// Nobody breaks a line in the middle of a pair just to write two more moves.
		const isAfterthought = lines.length === 2 && line.length === 2 && longest % 2 === 1;
		return isShort && (at < lines.length - 1 || isLikeScore(line) || isAfterthought);
	});
}

/** Whether `values` could be move numbers, players 1 and 2, or the rows that `columns` land on. */
function isNotMoves(
	{rows}: Rules,
	values: readonly number[],
	columns: readonly number[] = [],
): boolean {
	const heights = columns.map(
		(column, at) => columns.slice(0, at).filter(each => each === column).length,
	);
	const patterns: ((at: number) => number | undefined)[] = [0, 1].flatMap(base => [
		at => base + at,
		at => 1 + ((base + at) % 2),
		at => base + (heights[at] ?? Number.NaN),
		at => base + rows - 1 - (heights[at] ?? Number.NaN),
	]);
	return patterns.some(expected => values.every((value, at) => value === expected(at)));
}

/** Digits in short rows may be a table with no header. On one line, `4,1 4,2` is two rows. */
function isHeadless(moves: Tokens, lines: readonly Tokens[], rules: Rules): boolean {
	const rows = lines[1] ? lines : groupsOf(moves, ({before}) => before !== moves[1]?.before);
	const table = rows.slice(0, 50).map(row => row.map(({text}) => Number(text)));
	const [top = [], second] = table;
	if (!second || top.length < 2) return false;
	if (top.length > 2 && top.every((value, at) => value === at + 1)) return true;
	const columns = top.map((_, at) => table.flatMap(row => row[at] ?? []));
	// Two rows fit a pattern by chance, unless they are numbered or bracketed.
	const isNumbering = second.length > 1 && ['01', '12'].includes(`${top[0]}${second[0]}`);
	const fewest = isNumbering || moves[0]?.before.includes('(') ? 2 : 3;
	const isOther = (values: readonly number[], at: number): boolean =>
		values.length >= fewest && isNotMoves(rules, values, columns[at - 1] ?? columns[1]);
	return top.length <= wholeGame && columns.some(isOther);
}

export function checkLayout(moves: Tokens, rules: Rules): Refusal | undefined {
	// Playing the moves will name a missing one.
	if (moves.some((move, at) => isBlank(move) && !isBlank(moves[at + 1] ?? move))) return undefined;
	// Brackets go round all of the moves, or round each pair.
	const [bracketed, another] = moves.filter(({before}) => /[([{]/.test(before));
	const closed = moves.slice(0, -1).findIndex(({after}) => after === ']');
	const isLeftOut = closed > (another ? 1 : -1);
	if (bracketed && (bracketed !== moves[0] || isLeftOut)) return doubtful([bracketed]);
	// Move numbers, and the rows of cells, are checks in themselves.
	if (isNumbered(moves)) return unnumbered(moves);
	if (moves.every(move => isCells(move) || countMoves([move]) === 0)) return undefined;

	const lines = linesOf(moves);
	const isSetApart = (move: Token, previous: Token): boolean =>
		move.startsParagraph || (move.line !== previous.line && move.text.length >= wholeGame);
	const [, second] = groupsOf(moves, isSetApart).filter(each => countMoves(each) >= wholeGame);
	if (second && !lines.some(isScore)) return {line: second[0]?.line, message: severalGames};
	const aside = moves[0]?.number === undefined ? moves.find(move => move.variations) : undefined;
	const odd = aside?.variations?.[0] ?? oddMove(moves) ?? oddLine(lines);
	if (odd) return doubtful(odd);
	const cause = 'it is unclear which of these numbers are the moves';
	const message = `${cause}; add a header such as "move,red,yellow", or give only the moves`;
	return moves.every(isDigits) && isHeadless(moves, lines, rules)
		? {line: moves[0]?.line, message}
		: undefined;
}
