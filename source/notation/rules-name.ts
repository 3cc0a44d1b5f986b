// A board's name: `8x7` is eight columns and seven rows. The standard board goes unnamed.
import type {Size} from '../rules/board.js';
import {type Result, refuse} from '../rules/result.js';
import {
	areSameRules,
	checkRules,
	connectRange,
	lineWord,
	type Rules,
	sideRange,
	standardRules,
} from '../rules/rules.js';

export const allowedSizes: string = `columns x rows, each from ${sideRange.least} to ${sideRange.most}`;

export function formatSize({columns, rows}: Size): string {
	return `${columns}x${rows}`;
}

/** Any size at all, as people type it: `8x7`, `8 × 7`, `8 by 7`. */
export function parseSize(text: string): Size | undefined {
	const [, columns, rows] =
		/^(\d+) ?(?:[x×*]|by) ?(\d+)$/i.exec(text.normalize('NFKC').trim()) ?? [];
	return columns ? {columns: Number(columns), rows: Number(rows)} : undefined;
}

const size: string = String.raw`\d\d? ?[x×] ?\d\d?`;
export const lengthPattern: string = String.raw`(?:\d\d?|three|four|five)\b`;
const length: string = `(?:connect[ -]${lengthPattern}|${lengthPattern} (?:in a row|to win))`;
/** `8x7`, `9x6, connect 5`, `connect 5 on 9x6`. */
export const namePattern: string = String.raw`(?:${size}(?:,?\s{1,3}${length}| \(${length}\))?|${length}(?:,? (?:on )?${size})?)`;
export const bracketsPattern: string = String.raw`[([]${namePattern}[)\]]`;

/** "8x7", "9x6, connect 5". */
export function formatRules(rules: Rules): string {
	const isUsual = rules.connect === standardRules.connect;
	return formatSize(rules) + (isUsual ? '' : `, connect ${rules.connect}`);
}

export function nameIfOther(rules: Rules): string | undefined {
	return areSameRules(rules, standardRules) ? undefined : formatRules(rules);
}

/** The fields that name a board in any JSON of ours. */
export function rulesAsJson(rules: Rules): {board?: string; connect?: number} {
	return nameIfOther(rules) ? {board: formatSize(rules), connect: rules.connect} : {};
}

/** What a flag or a text says of the rules. Whatever it leaves out is standard. */
export type RulesGiven = {readonly board?: Size | undefined; readonly connect?: number | undefined};

/** A refusal is a clause that gives the range. */
export function rulesFrom({board, connect}: RulesGiven): Result<Rules, string> {
	const rules = {...standardRules, ...board, connect: connect ?? standardRules.connect};
	const checked = checkRules(rules);
	if (checked.ok) return checked;
	const size = formatSize(rules);
	const causes = {
		size: `there is no ${size} board: give ${allowedSizes}`,
		connect: `a winning line must be from ${connectRange.least} to ${connectRange.most} discs long`,
		'line-does-not-fit': `${lineWord(rules)} in a row does not fit on a ${size} board`,
	};
	return refuse(causes[checked.reason]);
}
