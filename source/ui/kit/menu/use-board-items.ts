import {useState} from 'react';
import {formatSize} from '../../../notation/rules-name.js';
import {
	areSameRules,
	connectRange,
	lineWord,
	type Range,
	type Rules,
	sideRange,
	standardRules,
} from '../../../rules/rules.js';
import {capitalise} from '../../../text/words.js';
import {cycle, type MenuItem} from './use-menu.js';

const namedBoards: readonly {readonly name: string; readonly rules: Rules}[] = [
	{name: 'classic', rules: standardRules},
	{name: 'big', rules: {columns: 8, rows: 7, connect: 4}},
	{name: 'square', rules: {columns: 8, rows: 8, connect: 4}},
	{name: 'giant', rules: {columns: 9, rows: 9, connect: 4}},
	{name: 'five', rules: {columns: 9, rows: 6, connect: 5}},
	{name: 'three', rules: {columns: 5, rows: 4, connect: 3}},
];

export function describeBoard(rules: Rules): string {
	return `${capitalise(lineWord(rules))} in a row, on ${rules.columns} columns and ${rules.rows} rows.`;
}

function valuesIn({least, most}: Range): number[] {
	return Array.from({length: most - least + 1}, (_, step) => least + step);
}

/** The rows of a menu that choose a board: a few by name, and under `other`, any at all. */
export function useBoardItems(rules: Rules, onChange: (rules: Rules) => void): MenuItem[] {
	const [isOther, setIsOther] = useState(false);
	const named = isOther ? undefined : namedBoards.find(each => areSameRules(each.rules, rules));
	const longestLine = (size: Rules): number =>
		Math.min(connectRange.most, Math.max(size.columns, size.rows));

	const part = (label: string, name: keyof Rules, range: Range): MenuItem => ({
		label: ` ${label}`,
		value: String(rules[name]),
		onChoose(step): void {
			const changed = {...rules, [name]: cycle(valuesIn(range), rules[name], step)};
			setIsOther(true);
			onChange({...changed, connect: Math.min(changed.connect, longestLine(changed))});
		},
	});
	const board: MenuItem = {
		label: 'Board',
		value: named ? `${named.name} ${formatSize(rules)}` : 'other',
		onChoose(step): void {
			const next = cycle([...namedBoards, undefined], named, step);
			setIsOther(!next);
			if (next) onChange(next.rules);
		},
	};
	if (named) return [board];
	return [
		board,
		part('Columns', 'columns', sideRange),
		part('Rows', 'rows', sideRange),
		part('In a row', 'connect', {...connectRange, most: longestLine(rules)}),
	];
}
