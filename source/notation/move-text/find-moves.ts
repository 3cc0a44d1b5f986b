// Finds the moves among titles, comments and remarks, and accounts for every number beside them.
import {accept, type Result, refuse} from '../../rules/result.js';
import {quote} from '../../text/printable.js';
import {isColumnLabels} from '../boards/rows.js';
import {
	type Fault,
	faultAt,
	joinLines,
	severalGames,
	type TextLine,
	type WrittenGame,
} from '../written.js';
import {splitBrackets} from './brackets.js';
import {type DividedLine, divideLine} from './lines.js';
import {readWords} from './move-list.js';
import {withoutNotes} from './notes.js';
import {hasNumberMark, isNumbered} from './numbered.js';
import {checkProse, withMovesFromProse} from './surroundings.js';
import {countMoves, isCells, isEnglish, type Word} from './words.js';

type Lines = readonly DividedLine[];

const nothing: RegExp = /^\s*(?:""|''|\[\s*\])?\s*$/;

const wordsIn = (lines: Lines): Word[] => lines.flatMap(({words}) => words);

/** Beside a game of digits, a line such as "gg" is a remark. */
function divideLines(lines: readonly TextLine[]): Lines {
	const divided = lines.map(divideLine);
	if (!wordsIn(divided).some(({text}) => /\d/.test(text))) return divided;
	const isRemark = ({words}: DividedLine): boolean =>
		words.every(word => isEnglish(word) && word.text.length > 1);
	return divided.map(line => (isRemark(line) ? {...line, words: []} : line));
}

/** Columns in brackets are a side variation only where they cannot be part of the game. */
function withoutAsides(lines: readonly TextLine[]): Result<Lines, Fault> {
	const {outside, opened, asides} = splitBrackets(withoutNotes(lines));
	const divided = divideLines(outside);
	const words = wordsIn(divided);
	const moves = words.filter(word => !hasNumberMark(word));
	if (moves.length === 0) return accept(divideLines(opened));

	const inTitles = new Set(
		divided.filter(each => each.prose && each.words.length === 0).map(({line}) => line),
	);
	const start = divided.find(({isLabelled}) => isLabelled)?.line ?? 0;
	// "Ann (1523)" is a title.
	const [aside, ...more] = asides.filter(
		({line, text}) => line >= start && !(inTitles.has(line) && /^.\w{1,4}.$/.test(text)),
	);
	const isEveryOther = more.length > 0 && more.length + 2 >= moves.length;
	const isChecked = isNumbered(words) || words.every(isCells);
	const cure = 'remove the brackets, or put a side variation in { }';
	return aside && (isEveryOther || !isChecked)
		? faultAt(aside.line, `${quote(aside.text)} could be moves or a side variation; ${cure}`)
		: accept(divided);
}

/** A `Moves:` line makes a heading of all above it, unless that is a game too. */
function fromLabel(lines: Lines): Result<Lines, Fault> {
	const [label, second] = lines.filter(({isLabelled}) => isLabelled);
	if (!label) return accept(lines);
	if (second) return faultAt(second.line, severalGames);
	const start = lines.indexOf(label);
	const below = lines.slice(start);
	const above = countMoves(wordsIn(lines.slice(0, start)));
	const isGame = above > Math.min(4, Math.max(2, countMoves(wordsIn(below))));
	return isGame ? faultAt(label.line, severalGames) : accept(below);
}

function noMovesIn(lines: readonly TextLine[], divided: Lines): Result<never, Fault> {
	const {line, prose = ''} = divided.find(each => each.prose) ?? {};
	const what = quote((prose || joinLines(lines)).trim());
	return faultAt(
		line,
		`there are no moves in ${what}; write columns, as 4453, or draw 6 rows of 7`,
	);
}

/** Undefined if there are none, and none are needed because the text has a game of another shape. */
export function findMoves(
	lines: readonly TextLine[],
	{isNeeded}: {isNeeded: boolean},
): Result<WrittenGame | undefined, Fault> {
	const all = withoutAsides(lines);
	const labelled = all.ok ? fromLabel(all.value) : all;
	if (!labelled.ok) return labelled;

	const isBare = wordsIn(labelled.value).length === 0;
	const written = wordsIn(labelled.value)
		.map(({text, after}) => text + after.trim())
		.join('');
	if (!isNeeded && (isBare || /^(?:\d-\d|gg)$/i.test(written))) return accept(undefined);
	const found = isBare ? withMovesFromProse(labelled.value) : labelled;
	if (!found.ok) return found;
	const words = wordsIn(found.value);
	const [first] = words;
	if (!first) {
		const [top] = found.value;
		const isEmptyGame = top?.isLabelled ? !top.prose : nothing.test(joinLines(lines));
		const doubt = found.value.slice(1, 2).some(({prose}) => /\d\d\d/.test(prose));
		return isEmptyGame && !doubt
			? accept({line: top?.line ?? 1, moves: []})
			: noMovesIn(lines, found.value);
	}

	// Under a board that was not recognised, its labels must not pass for a game.
	const isAlone = found.value[0]?.isLabelled || lines.filter(({text}) => text.trim()).length < 5;
	if (
		!isAlone &&
		words.every(({line}) => line === first.line) &&
		isColumnLabels(words.map(({text}) => text).join(''))
	) {
		return faultAt(first.line, 'this could label a board; draw one with R, Y and a full stop');
	}

	const moves = readWords(words);
	if (!moves.ok) return moves;
	const {fault, doubt} = checkProse(found.value);
	return fault ? refuse(fault) : accept({line: first.line, moves: moves.value, doubt});
}
