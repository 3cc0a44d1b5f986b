import {type Key as InkKey, useInput} from 'ink';
import {useCallback, useRef, useState} from 'react';
import type {Key, NamedKey} from '../../terminal/keys.js';

export type Keyboard = {
	readonly listeners: Set<(key: Key) => void>;
	/** Milliseconds since the key in hand was last pressed, if no other has come between. */
	sinceSameKey: number;
};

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
export function useKeyboard(): Keyboard {
	const [keyboard] = useState<Keyboard>(() => ({listeners: new Set(), sinceSameKey: Infinity}));
	const last = useRef({key: '', at: 0});
	useInput(
		useCallback(
			(input: string, flags: InkKey): void => {
				const [key, at] = [keyOf(input, flags), performance.now()];
				keyboard.sinceSameKey = key === last.current.key ? at - last.current.at : Infinity;
				last.current = {key, at};
				for (const listener of [...keyboard.listeners]) listener(key);
			},
			[keyboard],
		),
	);
	return keyboard;
}
