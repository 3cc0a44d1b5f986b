// Which board a text is about. Its name is taken out, so that its digits never pass for moves.

import type {Size} from '../rules/board.js';
import {accept} from '../rules/result.js';
import {type Rules, standardRules} from '../rules/rules.js';
import {quote} from '../text/printable.js';
import {rowOf} from './boards/rows.js';
import {formatSize, type RulesGiven, rulesFrom} from './rules-name.js';
import {comment, isLetters, isMove, tokenise} from './tokens.js';
import {type Attempt, refuseAt, type Taken} from './written.js';

/** A claim with a `mention` only seems to give the rules, in those words. */
export type Claim = RulesGiven & {readonly mention?: string | undefined};

const lengthWords: readonly string[] = ['three', 'four', 'five'];
const size: string = String.raw`\d\d? ?[x×] ?\d\d?`;
const digit: string = String.raw`(?:\d\d?|${lengthWords.join('|')})\b`;
const length: string = `(?:connect[ -]${digit}|${digit} in a row)`;
const name: string = String.raw`(?:${size}(?:,?\s{1,3}${length}| \(${length}\))?|${length}(?:,? (?:on )?${size})?)`;
/** Between moves, a size is a slip. */
const looseSize: string = String.raw`(?<![\w.×])(?!(?<=\d[ ,]{1,2})\S{3}[ ,]{1,2}\d)[4-9] ?(?:[x×]|by) ?[4-9](?![\w×])`;
/** A setting, a tag or a link's parameter. Several columns are moves. */
const looseField: string = String.raw`(?:(?:size|variant|width|height|win[ _]?length)"?(?: ?[:=] ?| (?="))["[]?\w+|(?:col(?:umn)?s|rows|inarow|\b[wh](?==))"? ?[:=] ?"?\d\b(?![ ,]{1,2}\d))`;
const forms: RegExp = new RegExp(
	[
		// Braces round a name alone are surely meant, so they are no mere comment.
		String.raw`(?<braces>\{${name}\})|(?<comment>${comment.source})`,
		String.raw`(?<stated>^[^\w\n#]{0,4}board\**:\** ?${name}(?=[^\w\n]*(?:#|$))|--board[ =]${size}|--connect[ =]\d\d?)`,
		String.raw`(?<brackets>[([]${name}[)\]])`,
		String.raw`(?:\ban? |\b(?:board|size)\**: ?)?${looseSize}|${looseField}|\b[4-9] (?:col(?:umn)?s|rows)\b`,
		String.raw`\bboard\**: ?(?:big|square|giant|five|three)\b|\b(?:four|five|six|seven|eight|nine) by \w+`,
		// After these words, a length is the story of the game.
		String.raw`(?<!(?:had|got|made|could) )\b(?:connect\**[-: ]{0,2}|(?=\w+[ -]in[ -]a[ -]row))(?:[35]|three|five)\b(?:[ -]in[ -]a[ -]row)?`,
	].join('|'),
	'gim',
);

/** What any of those forms says, and what JSON's fields do. */
export function rulesIn(text: string): RulesGiven {
	const numberAt = (pattern: string): number | undefined => {
		const found = new RegExp(pattern, 'i').exec(text)?.slice(1).find(Boolean)?.toLowerCase();
		return found ? Number(found) || lengthWords.indexOf(found) + 3 : undefined;
	};
	const field = (names: string): string => `(?:${names})['"*]* ?[-:= ]? ?"?(${digit})`;
	const columns = numberAt(
		String.raw`(\d+) ?(?:[x×]|by) ?\d|(\d) col|${field(String.raw`columns|cols|width|\bw`)}`,
	);
	const rows = numberAt(
		String.raw`\d ?(?:[x×]|by) ?(\d+)|(\d) rows|${field(String.raw`rows|height|\bh`)}`,
	);
	return {
		board:
			(columns ?? rows)
				? {columns: columns ?? standardRules.columns, rows: rows ?? standardRules.rows}
				: undefined,
		connect: numberAt(`${field('connect|inarow|length')}|(${digit})[ -]in[ -]a`),
	};
}

/** Whether brackets are straight after the moves or a drawing, or end the text. */
function isInPlace(text: string, at: number, brackets: string): boolean {
	const before = text
		.slice(Math.max(0, at - 400), at)
		.replace(forms, '')
		.trimEnd();
	if (/moves\W{0,2}:/i.test(text)) return /moves\W{0,2}:.*$/i.test(before);
	const above = before.slice(before.lastIndexOf('\n') + 1);
	if (rowOf(above).length > 0 || /(?:to move|won|began)$/.test(above)) return true;
	const last = tokenise(before, {...standardRules, columns: 9}).findLast(
		({kind}) => kind !== 'divider' && kind !== 'comment',
	);
	return (isMove(last) && !isLetters(last)) || text.slice(at + brackets.length).trim() === '';
}

/** In JSON or a link, only a setting or a size can be about the rules. */
export function mentionsIn(data: string): Claim[] {
	const found = data.match(new RegExp(`${looseSize}|${looseField}`, 'gi')) ?? [];
	return found.slice(0, 50).map(mention => ({...rulesIn(mention), mention}));
}

export function takeRules(text: string): Taken<Claim> {
	const taken: Claim[] = [];
	function take(found: string, ...more: unknown[]): string {
		const {comment, stated, brackets} = more.at(-1) as Record<string, string | undefined>;
		// Brackets are costly to place, and no game names its board so often.
		if (comment || taken.length > 50) return found;
		const isSure = stated || (brackets && isInPlace(text, more.at(-3) as number, found));
		taken.push({...rulesIn(found), mention: isSure ? undefined : found});
		return found.replace(/[^\n]+/g, '');
	}

	return {rest: text.replace(forms, take), taken};
}

/** The flags, the words and any drawing must all tell of one board. */
export function agreedRules(all: readonly Claim[]): Attempt<Rules> {
	const claims = all.filter(({mention}) => !mention);
	const sizes: Size[] = claims.flatMap(({board}) => board ?? []);
	const [one, another] = new Set(sizes.map(formatSize));
	if (another) return refuseAt(undefined, `the board is given as both ${one} and ${another}`);
	const [connect, other] = new Set(claims.flatMap(each => each.connect ?? []));
	if (other)
		return refuseAt(undefined, `it is given as both connect ${connect} and connect ${other}`);
	const unsettled = all.filter(each => {
		if (!connect && (each.connect ?? 4) !== 4) return true;
		const said = each.board ? formatSize(each.board) : each.connect ? '' : (each.mention ?? '');
		return !one && /\w/.test(said) && !/7x6|standard|classic|normal|seven by six/i.test(said);
	});
	if (unsettled[0]) {
		const meant = rulesIn(unsettled.map(({mention}) => mention).join(', '));
		const line = (board: Size = standardRules, length: number = standardRules.connect): string =>
			`"Board: ${one ?? formatSize(board)}${meant.connect || connect ? `, connect ${connect ?? length}` : ''}"`;
		const other =
			meant.board || meant.connect
				? `the line ${line(meant.board, meant.connect)}`
				: 'a line like "Board: 9x6, connect 5"';
		const cause = `${quote(unsettled[0].mention ?? '')} may give the rules`;
		return refuseAt(undefined, `${cause}; add ${other} if so, or ${line()} if not`);
	}

	const rules = rulesFrom({board: sizes[0], connect});
	return rules.ok ? accept(rules.value) : refuseAt(undefined, rules.reason);
}
