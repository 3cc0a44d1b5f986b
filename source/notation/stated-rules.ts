// Which board a text is about. Its name is taken out, so that its digits never pass for moves.
import type {Size} from '../rules/board.js';
import {accept} from '../rules/result.js';
import type {Rules} from '../rules/rules.js';
import {formatSize, type RulesGiven, rulesFrom} from './rules-name.js';
import {type Attempt, refuseAt, type Taken} from './written.js';

const lengthWords: readonly string[] = ['three', 'four', 'five'];
const size: string = String.raw`(\d\d?) ?[x×] ?(\d\d?)`;
const length: string = String.raw`(\d\d?|${lengthWords.join('|')})\b`;
const andLength: string = String.raw`(?:,?\s{1,3}(?:connect\s{1,3}${length}|${length} in a row))?`;

/** Each gives columns and rows, a line's length, or both. */
const names: readonly RegExp[] = [
	// Ours: `(8x7)`, `{9x6, connect 5}`, `Board: 8x7` and the flags.
	String.raw`[({[]${size}${andLength}[)}\]]`,
	String.raw`(?:--board[ =]|\b(?:board|size)\**: ?)${size}${andLength}`,
	// Ours, with the size left out or put second: `(connect 3)`, `(connect 5, 9x6)`.
	String.raw`[({[](?=(?:[^)}\]\n]{1,20}?${size})?)connect[ -]${length}(?:,? (?:on )?\d\d? ?[x×] ?\d\d?)?[)}\]]`,
	// In prose. Between moves it is a slip, and there `6x7` is what many call the standard board.
	String.raw`(?:\ban? )?(?<![\w.×])(?!6 ?[x×] ?7)(?!(?<=\d[ ,]{1,2})\S{3}[ ,]{1,2}\d)([4-9]) ?[x×] ?([4-9])(?![\w×])${andLength}`,
	// "I could connect 3" says nothing of the rules, but a flag, a field or a title does.
	String.raw`()()(?:--connect[ =]|\bconnect\**: ?|^[^\w\n]{0,4}connect[ -](?=\w+(?: game| on)?[^\w\n]{0,4}$))(?!4|four)${length}`,
].map(source => new RegExp(source, 'gim'));

function lengthOf(text: string): number {
	const index = lengthWords.indexOf(text.toLowerCase());
	return index === -1 ? Number(text) : index + 3;
}

export function takeRules(text: string): Taken<RulesGiven> {
	const taken: RulesGiven[] = [];
	function take(name: string, ...groups: unknown[]): string {
		const [columns, rows, ...lengths] = groups.slice(0, -2) as (string | undefined)[];
		const connect = lengths.find(Boolean);
		taken.push({
			board: columns ? {columns: Number(columns), rows: Number(rows)} : undefined,
			connect: connect ? lengthOf(connect) : undefined,
		});
		return name.replace(/[^\n]+/g, '');
	}

	return {taken, rest: names.reduce((rest, name) => rest.replace(name, take), text)};
}

/** The flags, the words and any drawing must all tell of one board. */
export function agreedRules(claims: readonly RulesGiven[]): Attempt<Rules> {
	const sizes: Size[] = claims.flatMap(({board}) => board ?? []);
	const [one, another] = new Set(sizes.map(formatSize));
	if (another) return refuseAt(undefined, `the board is given as both ${one} and ${another}`);
	const [connect, other] = new Set(claims.flatMap(each => each.connect ?? []));
	if (other)
		return refuseAt(undefined, `it is given as both connect ${connect} and connect ${other}`);
	const rules = rulesFrom({board: sizes[0], connect});
	return rules.ok ? accept(rules.value) : refuseAt(undefined, rules.reason);
}
