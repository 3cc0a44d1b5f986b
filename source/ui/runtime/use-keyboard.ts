import {type DOMElement, type Key as InkKey, useInput} from 'ink';
import {type RefObject, useCallback, useState} from 'react';
import {createListeners, type Listeners} from '../../state/listeners.js';
import {type Key, type NamedKey, placeOf} from '../../terminal/keys.js';
import type {Doubles} from './doubled.js';
import {findTarget} from './targets.js';

export type Keyboard = Listeners<[Key]> & {readonly doubles: Doubles};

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
export function useKeyboard(screens: RefObject<DOMElement | null>, doubles: Doubles): Keyboard {
	const [keyboard] = useState<Keyboard>(() => ({...createListeners<[Key]>(), doubles}));
	useInput(
		useCallback(
			(input: string, flags: InkKey): void => {
				const key = keyOf(input, flags);
				const place = placeOf(key);
				const target = place && screens.current ? findTarget(screens.current, place) : undefined;
				if (place && (keyboard.doubles.isStrayClick(place, target) || !target)) return;
				keyboard.doubles.hear(key);
				// Listeners hear of a click too, since a message lasts until the player does something.
				keyboard.tell(key);
				target?.run();
			},
			[keyboard, screens],
		),
	);
	return keyboard;
}
