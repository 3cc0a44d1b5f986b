import {useId, useLayoutEffect} from 'react';
import type {Key} from '../../terminal/keys.js';
import {useView} from '../runtime/view.js';
import {type BoundKey, type KeyName, takerOf} from './bindings.js';
import {useIsFocused} from './navigation.js';

/** Hears every key as it was typed, for as long as the screen has the keyboard. */
export function useEveryKey(listener: (key: Key) => void): void {
	const {listeners} = useView().keyboard;
	const isFocused = useIsFocused();
	useLayoutEffect(() => {
		if (isFocused) listeners.add(listener);
		return (): void => void listeners.delete(listener);
	});
}

export function useBindings(bound: readonly BoundKey[]): void {
	const {doubles} = useView().keyboard;
	const screen = useId();
	useEveryKey(typed => {
		const key = typed.toLowerCase();
		const taker = takerOf(bound, key);
		if (taker && !doubles.isSlip(`${screen} ${taker.help}`)) taker.run(key as KeyName);
	});
}
