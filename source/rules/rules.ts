import {accept, type Result, refuse} from './result.js';

/** The size of the board, and how many discs in a row win. */
export type Rules = {readonly columns: number; readonly rows: number; readonly connect: number};

/** The game as it is sold. */
export const standardRules: Rules = {columns: 7, rows: 6, connect: 4};

export type Range = {readonly least: number; readonly most: number};

export const sideRange: Range = {least: 4, most: 9};
export const connectRange: Range = {least: 3, most: 5};

export type RulesRefusal = 'size' | 'connect' | 'line-does-not-fit';

function isWithin(value: number, {least, most}: Range): boolean {
	return Number.isInteger(value) && value >= least && value <= most;
}

/** A line fits if it can lie across the board or stand in it. */
export function checkRules({columns, rows, connect}: Rules): Result<Rules, RulesRefusal> {
	if (!isWithin(columns, sideRange) || !isWithin(rows, sideRange)) return refuse('size');
	if (!isWithin(connect, connectRange)) return refuse('connect');
	if (connect > Math.max(columns, rows)) return refuse('line-does-not-fit');
	return accept({columns, rows, connect});
}

export function areSameRules(a: Rules, b: Rules): boolean {
	return a.columns === b.columns && a.rows === b.rows && a.connect === b.connect;
}

/** "four", for "make four" and "four in a row". */
export function lineWord({connect}: Rules): string {
	return ['three', 'four', 'five'][connect - connectRange.least] ?? String(connect);
}

/** For data that follows from the rules and is wanted often. */
export function keptByRules<Value>(make: (rules: Rules) => Value): (rules: Rules) => Value {
	const kept = new Map<number, Value>();
	return rules => {
		const key = rules.columns * 100 + rules.rows * 10 + rules.connect;
		if (!kept.has(key)) kept.set(key, make(rules));
		return kept.get(key) as Value;
	};
}
