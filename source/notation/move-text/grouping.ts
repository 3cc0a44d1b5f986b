// One game is grouped one way throughout. What is grouped otherwise may be something else.
import {severalGames} from '../written.js';
import {type Check, faultOn, textOf} from './check.js';
import {rowsOf} from './columns.js';
import {countMoves, isDigits, type Word} from './words.js';

/** A run of this many columns is a game in itself. */
const longRun: number = 4;

export const secondGame: Check = (_, lines) => {
	const [, second] = lines.filter(([word, next]) => !next && Number(word?.text.length) >= longRun);
	const paragraphs = rowsOf(lines.flat(), (word, previous) => word.line > previous.line + 1);
	const line = (second ?? paragraphs.filter(each => countMoves(each) >= longRun)[1])?.[0]?.line;
	return line === undefined ? undefined : {line, message: severalGames};
};

/** `2-1` or `3:2` at one end of a line whose other moves are not joined that way. */
function scoreAtEnd(line: readonly Word[]): readonly Word[] | undefined {
	const isSetOff = (word: Word | undefined): boolean =>
		line.slice(1).filter(({before}) => before === word?.before).length === 1;
	const isJoined = (word: Word | undefined): boolean => /^ ?[-–:/] ?$/.test(word?.before ?? '');
	const isOnlyJoin = (word: Word | undefined): boolean => isJoined(word) && isSetOff(word);
	if (line.length > 4 && isJoined(line.at(-1)) && isSetOff(line.at(-2))) return line.slice(-2);
	// `4-4 5` and `4 4 / 5` are a pair and a move.
	const fewest = line.at(-1)?.before.length === 1 ? 3 : 4;
	if (line.length >= fewest && isOnlyJoin(line.at(-1))) return line.slice(-2);
	return line.length >= 4 && isOnlyJoin(line[1]) ? line.slice(0, 2) : undefined;
}

/** The words at one end of a line that are not grouped like the rest: a count, a time or a score. */
function oddEnd(line: readonly Word[]): readonly Word[] | undefined {
	const [first] = line;
	const last = line.at(-1);
	if (!first || !last || first === last || !isDigits(first)) return undefined;
	const [width, lastWidth] = [first.text.length, last.text.length];
	const isMovesAndScore = width > 2 && lastWidth <= 2;
	const isTwoGames = Math.min(width, lastWidth) > longRun;
	if (line.length === 2 && (isMovesAndScore || isTwoGames)) return [last];

	const widths = line.map(({text}) => text.length);
	if (lastWidth <= width && widths.slice(0, -1).every(each => each === width)) {
		return scoreAtEnd(line);
	}

	const isAmongSingles = widths.filter(each => each === 1).length >= 3;
	if (isAmongSingles && width + lastWidth > 2) return [width > 1 ? first : last];
	if (widths.some(each => each >= longRun)) return [width < lastWidth ? first : last];
	return scoreAtEnd(line);
}

export const leftOver: Check = (words, lines) => {
	const odd = lines.map(oddEnd).find(Boolean);
	const cure = 'write every move the same way, and put a remark after #';
	return odd?.[0] && faultOn(words, odd[0], `${textOf(odd)} may not be a move; ${cure}`);
};

/** Moves that run over several lines are grouped alike on each, but a title such as `12` is not. */
export const unevenLines: Check = (words, lines) => {
	const shapes = lines.map(line =>
		line
			.map(
				({text, before}, at) =>
					(at > 0 ? (/[-–:/]/.test(before) ? before : ' ') : '') + 'x'.repeat(text.length),
			)
			.join(''),
	);
	const [first = ''] = shapes;
	const isWrapped = shapes.every((shape, at) =>
		at === shapes.length - 1 ? first.startsWith(shape) : shape === first,
	);
	const isSpacedOut = shapes.every(shape => /^x( x){2,}$/.test(shape));
	// Pairs such as `44` are wrapped one to a line, but a long run or a time is not.
	const isRun = first.length >= longRun && /^x+(?::xx)?$/.test(first);
	if (lines.length < 2 || isSpacedOut || (isWrapped && !isRun)) return undefined;
	// The line that is least like a game's is the one to quote.
	const isLastOdd = first.length > (shapes.at(-1) ?? '').length && lines[0]?.length === 1;
	const odd = (isLastOdd ? lines.at(-1) : lines[0]) ?? [];
	const cure = 'put the game on one line, and a remark after #';
	return odd[0] && faultOn(words, odd[0], `${textOf(odd)} could be a title or moves; ${cure}`);
};
