// The prose above, among and below the moves, which must not hide more of them.
import {accept, type Result} from '../../rules/result.js';
import {quote} from '../../text/printable.js';
import {type Fault, faultAt, severalGames} from '../written.js';
import {type DividedLine, divide} from './lines.js';
import {resultWord} from './notes.js';
import {letterSlipIn, looseMovesIn, openingIn} from './prose.js';
import {countMoves, isLetters, wordsOf} from './words.js';

type Lines = readonly DividedLine[];

/** Shorter numbers in a sentence are too often ratings and years. */
const gameInProse: RegExp = /^\d{5,}$/;

/** The moves after a speaker's name, at the start of a sentence, or as a long run within one. */
function movesWithin({line, prose}: DividedLine): DividedLine | undefined {
	const loose = looseMovesIn(prose);
	if (loose.length === 0) return undefined;
	const afterName = divide(prose.replace(/^.*[\p{L}\d][:>] /u, ''), line, true);
	const isWhole = looseMovesIn(prose.slice(0, prose.length - afterName.prose.length)).length === 1;
	if (countMoves(afterName.words) >= 4 && isWhole) return {...afterName, isLabelled: false};

	const run = loose.find(text => gameInProse.test(text));
	if (!run || loose[0] !== run) return undefined;
	const remark = prose.slice(prose.indexOf(run) + run.length);
	return {line, isLabelled: false, words: wordsOf(run, line), prose: remark};
}

/** For a text in which no line is plainly moves: "Ann: 4 4 5 5", "I lost 4455667 today". */
export function withMovesFromProse(lines: Lines): Result<Lines, Fault> {
	const [found, second] = lines.flatMap(line => movesWithin(line) ?? []);
	if (second) return faultAt(second.line, severalGames);
	return accept(lines.map(line => (line.line === found?.line ? found : line)));
}

function leftOver(line: number, text: string): Fault {
	const cure = 'join it to the moves, or put the remark after #';
	return {line, message: `${quote(text)} could be part of the game; ${cure}`};
}

/** A `doubt` is about what follows the last move, and so holds only if the game could go on. */
export function checkProse(lines: Lines): {fault?: Fault; doubt?: Fault | undefined} {
	const withMoves = lines.filter(({words}) => words.length > 0);
	const [top, bottom] = [withMoves[0], withMoves.at(-1)];
	if (!top || !bottom) return {};
	const game = withMoves.flatMap(({words}) => words.map(({text}) => text)).join('');
	const isLettered = bottom.words.some(isLetters);

	let doubt: Fault | undefined;
	for (const {line, words, prose} of lines.filter(each => each.prose)) {
		const slip =
			words.some(isLetters) || (isLettered && /^a\b/i.test(prose) && line > top.line)
				? letterSlipIn(prose)
				: undefined;
		const loose = [...(slip ? [slip] : []), ...looseMovesIn(prose, isLettered)];
		const isBetween = line >= top.line && line < bottom.line;
		const isDivider =
			isBetween && (prose.startsWith(resultWord) || /^\W*(?:game|match|round)\b/i.test(prose));
		if (isDivider) return {fault: {line, message: severalGames}};

		// Our own reports follow their `Moves:` line with many numbers.
		const isReport = lines[0]?.isLabelled && line > bottom.line;
		const other = loose.find(text => /^[1-7]{7,}$/.test(text) && text !== game);
		if (other && !isReport) return {fault: leftOver(line, other)};

		const isMore = (text: string): boolean =>
			text !== game && (!isReport || (line === bottom.line + 1 && text.length > 2));
		const more = line < top.line ? openingIn(prose, top.words) : loose.find(isMore);
		if (more === undefined) continue;
		if (line < bottom.line) return {fault: leftOver(line, more)};
		doubt ??= leftOver(line, more);
	}

	return {doubt};
}
