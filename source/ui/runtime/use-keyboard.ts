import {type Key as InkKey, useInput} from 'ink';
import {useCallback, useState} from 'react';
import type {Key, NamedKey} from '../../terminal/keys.js';

export type KeyListeners = Set<(key: Key) => void>;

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

function keyOf(input: string, flags: InkKey): Key {
	return names.find(([flag]) => flags[flag])?.[1] ?? (flags.ctrl ? `ctrl-${input}` : input);
}

/**
 * One `useInput` for all screens. Ink subscribes some time after a frame is drawn, so with one
 * each, a quick key could go to the screen that had just been covered.
 */
export function useKeyboard(): KeyListeners {
	const [listeners] = useState<KeyListeners>(() => new Set());
	useInput(
		useCallback(
			(input: string, flags: InkKey): void => {
				for (const listener of [...listeners]) listener(keyOf(input, flags));
			},
			[listeners],
		),
	);
	return listeners;
}
