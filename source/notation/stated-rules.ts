// Which board a text is about. Its name is taken out, so that its digits never pass for moves.
import type {Size} from '../rules/board.js';
import {accept} from '../rules/result.js';
import {type Rules, standardRules} from '../rules/rules.js';
import {quote} from '../text/printable.js';
import {formatSize, type RulesGiven, rulesFrom} from './rules-name.js';
import {comment, isLetters, isMove, tokenise} from './tokens.js';
import {type Attempt, refuseAt, type Taken} from './written.js';

/** A `mention` only seems to give the rules. So do `brackets` that follow no moves, but for a drawing's. */
export type Claim = RulesGiven & {readonly form?: 'brackets' | 'mention'; readonly text?: string};

const lengthWords: readonly string[] = ['three', 'four', 'five'];
const size: string = String.raw`\d\d? ?[x×] ?\d\d?`;
const digit: string = String.raw`(?:\d\d?|${lengthWords.join('|')})\b`;
const length: string = `(?:connect[ -]${digit}|${digit} in a row)`;
const name: string = String.raw`(?:${size}(?:,?\s{1,3}${length})?|${length}(?:,? (?:on )?${size})?)`;
const forms: RegExp = new RegExp(
	[
		// Braces round a name alone are surely meant, so they are no mere comment.
		String.raw`(?<braces>\{${name}\})|(?<comment>${comment.source})`,
		String.raw`(?<stated>^[^\w\n#]{0,4}board\**:\** ?${name}(?=[^\w\n]*(?:#|$))|--board[ =]${size}|--connect[ =]\d\d?)`,
		String.raw`(?<brackets>[([]${name}[)\]])`,
		// Between moves a size is a slip, and after these words a length is the story of the game.
		String.raw`(?:\ban? |\b(?:board|size)\**: ?)?(?<![\w.×])(?!(?<=\d[ ,]{1,2})\S{3}[ ,]{1,2}\d)[4-9] ?(?:[x×]|by) ?[4-9](?![\w×])`,
		String.raw`\b[4-9] (?:col(?:umn)?s|rows)\b|\b(?:col(?:umn)?s|rows|inarow) ?[:=] ?\d\b`,
		String.raw`(?<!(?:had|got|made|could) )\b(?:connect\**[-: ]{1,2}|(?=\w+[ -]in[ -]a[ -]row))(?:[35]|three|five)\b(?:[ -]in[ -]a[ -]row)?`,
	].join('|'),
	'gim',
);

/** What any of those forms says, and what JSON's fields do. */
export function rulesIn(text: string): RulesGiven {
	const numberAt = (pattern: string): number | undefined => {
		const found = new RegExp(pattern, 'i').exec(text)?.slice(1).find(Boolean)?.toLowerCase();
		return found ? Number(found) || lengthWords.indexOf(found) + 3 : undefined;
	};
	const field = (names: string): string => String.raw`\b(?:${names})['"*]* ?[-:= ] ?(${digit})`;
	const columns = numberAt(
		String.raw`(\d+) ?(?:[x×]|by) ?\d|(\d) col|${field('columns|cols|width')}`,
	);
	const rows = numberAt(String.raw`\d ?(?:[x×]|by) ?(\d+)|(\d) rows|${field('rows|height')}`);
	return {
		board:
			(columns ?? rows)
				? {columns: columns ?? standardRules.columns, rows: rows ?? standardRules.rows}
				: undefined,
		connect: numberAt(`${field('connect|inarow')}|(${digit})[ -]in[ -]a`),
	};
}

/** Whether brackets at `at` are straight after the moves, or are all that the text holds. */
function followsMoves(text: string, at: number, brackets: string): boolean {
	const [before, isLast] = [text.slice(0, at).trimEnd(), !text.slice(at + brackets.length).trim()];
	if (/moves\W{0,2}:/i.test(text)) return /moves\W{0,2}:.*\s*$/i.test(before.slice(-400));
	const last = tokenise(before.slice(-200), {...standardRules, columns: 9}).findLast(
		({kind}) => kind !== 'divider' && kind !== 'comment',
	);
	return isMove(last) && !isLetters(last) ? true : isLast;
}

export function takeRules(text: string): Taken<Claim> {
	const taken: Claim[] = [];
	function take(found: string, ...more: unknown[]): string {
		const {comment, stated, brackets} = more.at(-1) as Record<string, string | undefined>;
		// Brackets are costly to place, and no game names its board so often.
		if (comment || taken.length > 50) return found;
		const isSure = stated || (brackets && followsMoves(text, more.at(-3) as number, found));
		taken.push({
			...rulesIn(found),
			text: found,
			...(!isSure && {form: brackets ? 'brackets' : 'mention'}),
		});
		return found.replace(/[^\n]+/g, '');
	}

	return {rest: text.replace(forms, take), taken};
}

/** The flags, the words and any drawing must all tell of one board. */
export function agreedRules(all: readonly Claim[]): Attempt<Rules> {
	const claims = all.filter(({form}) => !form);
	const sizes: Size[] = claims.flatMap(({board}) => board ?? []);
	const [one, another] = new Set(sizes.map(formatSize));
	if (another) return refuseAt(undefined, `the board is given as both ${one} and ${another}`);
	const [connect, other] = new Set(claims.flatMap(each => each.connect ?? []));
	if (other)
		return refuseAt(undefined, `it is given as both connect ${connect} and connect ${other}`);
	const hinted = all.filter(
		each =>
			(!one && each.board && formatSize(each.board) !== '7x6') ||
			(!connect && (each.connect ?? 4) !== 4),
	);
	if (hinted[0]) {
		const meant = rulesIn(hinted.map(({text}) => text).join(', '));
		const line = (board = standardRules as Size, length = 4): string =>
			`"Board: ${one ?? formatSize(board)}${meant.connect || connect ? `, connect ${connect ?? length}` : ''}"`;
		const cure = `add the line ${line(meant.board, meant.connect)} if so, or ${line()} if not`;
		return refuseAt(undefined, `${quote(hinted[0].text ?? '')} may give the rules; ${cure}`);
	}

	const rules = rulesFrom({board: sizes[0], connect});
	return rules.ok ? accept(rules.value) : refuseAt(undefined, rules.reason);
}
