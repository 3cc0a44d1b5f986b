import {type Key as InkKey, useInput} from 'ink';
import {useCallback, useLayoutEffect, useRef} from 'react';
import {columnCount, isColumn} from '../rules/board.js';
import type {Key, NamedKey} from '../terminal/keys.js';
import {useView} from './runtime/view.js';

const names: readonly (readonly [keyof InkKey, NamedKey])[] = [
	['upArrow', 'up'],
	['downArrow', 'down'],
	['leftArrow', 'left'],
	['rightArrow', 'right'],
	['home', 'home'],
	['end', 'end'],
	['pageUp', 'page-up'],
	['pageDown', 'page-down'],
	['return', 'enter'],
	['escape', 'escape'],
	['backspace', 'backspace'],
	['delete', 'backspace'],
];

/** Letters arrive in lower case, so Caps Lock changes nothing. */
export function useKeys(handler: (key: Key) => void): void {
	const latest = useRef(handler);
	useLayoutEffect(() => {
		latest.current = handler;
	});
	const onInput = useCallback((input: string, flags: InkKey): void => {
		latest.current(names.find(([flag]) => flags[flag])?.[1] ?? input.toLowerCase());
	}, []);
	useInput(onInput, {isActive: useView().isVisible});
}

/** Where a key moves a cursor that runs from 0 to `last`, if it is a key that moves one. */
export function stepAcross(
	key: Key,
	from: number,
	last: number = columnCount - 1,
): number | undefined {
	if (key === 'left' || key === 'h') return Math.max(0, from - 1);
	if (key === 'right' || key === 'l') return Math.min(last, from + 1);
	if (key === 'home') return 0;
	return key === 'end' ? last : undefined;
}

/** The same for a list, of which `page` rows show. */
export function stepDown(key: Key, from: number, last: number, page: number): number | undefined {
	const steps: Partial<Record<Key, number>> = {
		up: -1,
		k: -1,
		down: 1,
		j: 1,
		'page-up': -page,
		'page-down': page,
		home: -last,
		end: last,
	};
	const step = steps[key];
	return step === undefined ? undefined : Math.max(0, Math.min(last, from + step));
}

/** The column that a key drops a disc in, if it is a key that drops one. */
export function dropColumn(key: Key, cursor: number): number | undefined {
	if (key === 'enter' || key === ' ' || key === 'down') return cursor;
	return isColumn(Number(key) - 1) ? Number(key) - 1 : undefined;
}
