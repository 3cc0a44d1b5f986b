// Which board a text is about. Its name is taken out, so that its digits never pass for moves.

import type {Size} from '../rules/board.js';
import {accept} from '../rules/result.js';
import {type Rules, standardRules} from '../rules/rules.js';
import {quote} from '../text/printable.js';
import {endsWithDrawing} from './boards/drawings.js';
import {
	bracketsPattern,
	formatSize,
	lengthPattern,
	namePattern,
	type RulesGiven,
	rulesFrom,
} from './rules-name.js';
import {comment} from './tokens.js';
import {type Attempt, refuseAt, type Taken} from './written.js';

/** A claim with a `mention` only seems to give the rules, in those words. */
export type Claim = RulesGiven & {readonly mention?: string | undefined};

const lengthWords: readonly string[] = ['three', 'four', 'five'];
const usualSize: RegExp =
	/7x6|standard|classic|normal|seven (?:by six|col|wide)|six (?:rows|high|tall)/i;
const side: string = String.raw`(?:[4-9]|1\d)`;
/** Between moves, a size is a slip. */
const looseSize: string = String.raw`(?<![a-z\d.×])(?!(?<=\d[ ,]{1,2})\S{3}[ ,]{1,2}\d)${side} ?(?:[x×]|by) ?${side}(?:[x×][3-6])?(?![a-z\d×])`;
/** A setting, a tag or a link's parameter. Several columns are moves, and many cells are a drawing. */
const looseField: string = [
	String.raw`(?:size|variant|rules|width|height|win[ _]?length|(?<!\w )to[ _]?win)['"]?(?: ?[:=] ?| (?="))['"[]?\w+(?: \d(?=")| to win)?`,
	String.raw`(?:col(?:umn)?s|rows|inarow|\b[whk](?=["=]))['"]? ?[:=] ?"?\d\d?\b(?![ ,]{1,2}\d)`,
	String.raw`\bboard['"*]*:\** ?["[]?(?:[a-z]{3,12}(?="|\W*$)|${side}[ ,*/]{1,3}${side}\b(?![ ,]*\d))`,
].join('|');
const forms: RegExp = new RegExp(
	[
		// Braces round a name alone, or round a program's fields, are no mere comment.
		String.raw`\{${namePattern}\}|(?!\{\s*['"]\w+['"]:)(?<comment>${comment.source})`,
		`(?<brackets>${bracketsPattern})`,
		String.raw`(?<stated>^[^\w\n#]{0,4}board\**:\** ?${namePattern}(?=[^\w\n]*(?:#|$))|--board[ =]\d\d? ?[x×] ?\d\d?|--connect[ =]\d\d?)`,
		String.raw`(?:\ban? |\b(?:board|size)\**: ?)?(?:(?:three|five) )?${looseSize}|${looseField}|\b(?:big|giant) board\b`,
		String.raw`\b(?:${side}|four|five|six|seven|eight|nine|ten) (?:col(?:umn)?s|rows|wide|high|tall)\b|\b(?:four|five|six|seven|eight|nine) by \w+`,
		// After these words, a length is the story of the game.
		String.raw`(?<!(?:had|got|made|could) )\b(?:connect\**[-: ]{0,2}|(?=\w+[ -]in[ -]a[ -]row))(?:[356]|three|five|six)\b(?:[ -]in[ -]a[ -]row)?`,
		// A digit after a word or a move may be the move that wins.
		String.raw`(?:\b(?:three|five|six)|(?<=^|\(|[x×]\d, )[356]) (?:to win|in a line)\b|^line of (?:[356]|three|five|six)\b`,
	].join('|'),
	'gim',
);

/** What any of those forms says, and what JSON's fields do. */
export function rulesIn(text: string): RulesGiven {
	const numberAt = (pattern: string): number | undefined => {
		const found = new RegExp(pattern, 'i').exec(text)?.slice(1).find(Boolean)?.toLowerCase();
		return found ? Number(found) || lengthWords.indexOf(found) + 3 : undefined;
	};
	const field = (names: string): string => `(?:${names})['"*]* ?[-:= ]? ?"?(${lengthPattern})`;
	const columns = numberAt(
		String.raw`(\d+) ?(?:[x×]|by) ?\d|(\d) (?:col|wide)|${field(String.raw`columns|cols|width|\bw`)}`,
	);
	const rows = numberAt(
		String.raw`\d ?(?:[x×]|by) ?(\d+)|(\d) (?:rows|high|tall)|${field(String.raw`rows|height|\bh`)}`,
	);
	const board = {columns: columns ?? standardRules.columns, rows: rows ?? standardRules.rows};
	const connect = numberAt(
		String.raw`${field(String.raw`connect|inarow|length|to[ _]?win|line of|\bk`)}|(${lengthPattern})[ -](?:in[ -]a|to win|\d ?x)|[x×]\d[x×](\d)`,
	);
	return {board: (columns ?? rows) ? board : undefined, connect};
}

/** In JSON or a link, only a setting or a size can be about the rules. */
export function mentionsIn(data: string): Claim[] {
	const found = data.match(new RegExp(`${looseSize}|${looseField}`, 'gi')) ?? [];
	return [...new Set(found)].map(mention => ({...rulesIn(mention), mention}));
}

/** Brackets that follow no drawing are left in, since only a reading can tell where the moves end. */
export function takeRules(text: string): Taken<Claim> {
	const taken: Claim[] = [];
	function take(found: string, ...more: unknown[]): string {
		const {comment, stated, brackets} = more.at(-1) as Record<string, string | undefined>;
		if (comment) return found;
		const [at, given] = [more.at(-3) as number, rulesIn(found)];
		// Drawings are costly to look for, and no game names its board so often.
		const head = brackets && taken.length < 50 ? text.slice(Math.max(0, at - 2000), at) : '';
		const isSure = stated || (head && endsWithDrawing(head, given.board ?? standardRules));
		taken.push({...given, mention: isSure ? undefined : found});
		return brackets && !isSure ? found : found.replace(/[^\n]+/g, '');
	}

	return {rest: text.replace(forms, take), taken};
}

export function sizeGiven(claims: readonly Claim[]): Size | undefined {
	return claims.find(({board, mention}) => board && !mention)?.board;
}

/** The board on which to look for moves. If it is too wide, that can only make a refusal. */
export function widestRules(claims: readonly Claim[]): Rules {
	const [widest] = claims.flatMap(({board}) => board ?? []).sort((a, b) => b.columns - a.columns);
	const rules = rulesFrom({board: sizeGiven(claims) ?? widest});
	return rules.ok ? rules.value : standardRules;
}

/** Whether it may say something else than the usual, about a part of the rules that is not given. */
function isUnsettled({board, connect, mention = ''}: Claim, given: RulesGiven): boolean {
	if (!given.connect && connect && connect !== standardRules.connect) return true;
	const size = board ? formatSize(board) : connect ? '' : mention;
	return !given.board && size !== '' && !usualSize.test(size);
}

function askForBoardLine(unsettled: readonly Claim[], given: RulesGiven): string {
	const meant = rulesIn(unsettled.map(({mention}) => mention).join(', '));
	const line = ({board = standardRules, connect = standardRules.connect}: RulesGiven): string => {
		const length = (given.connect ?? meant.connect) ? `, connect ${given.connect ?? connect}` : '';
		return `"Board: ${formatSize(given.board ?? board)}${length}"`;
	};
	const isKnown = (meant.board ?? meant.connect) && rulesFrom(meant).ok;
	const other = isKnown ? `the line ${line(meant)}` : 'a line like "Board: 9x6, connect 5"';
	const cause = `${quote(unsettled[0]?.mention ?? '')} may give the rules`;
	return `${cause}; above it, add ${other} if so, or ${line({})} if not`;
}

/** The flags, the words and any drawing must all tell of one board. */
export function agreedRules(claims: readonly Claim[]): Attempt<Rules> {
	const sure = claims.filter(({mention}) => !mention);
	const sizes = sure.flatMap(({board}) => board ?? []);
	const lengths = sure.flatMap(({connect}) => connect ?? []);
	for (const names of [sizes.map(formatSize), lengths.map(each => `connect ${each}`)]) {
		const [one, another] = new Set(names);
		if (another) return refuseAt(undefined, `the board is given as both ${one} and ${another}`);
	}

	const given = {board: sizes[0], connect: lengths[0]};
	const unsettled = claims.filter(claim => isUnsettled(claim, given));
	if (unsettled[0]) return refuseAt(undefined, askForBoardLine(unsettled, given));
	const rules = rulesFrom(given);
	return rules.ok ? accept(rules.value) : refuseAt(undefined, rules.reason);
}
