import {useId, useLayoutEffect} from 'react';
import type {Key} from '../../terminal/keys.js';
import {useView} from '../runtime/view.js';
import {type BoundKey, type KeyName, takerOf} from './bindings.js';
import {useIsFocused} from './navigation.js';

/** Hears every key as it was typed, for as long as the screen has the keyboard. */
export function useEveryKey(listener: (key: Key) => void): void {
	const {subscribe} = useView().keyboard;
	const isFocused = useIsFocused();
	useLayoutEffect(() => (isFocused ? subscribe(listener) : undefined));
}

/** A key does another job whenever `occasion` changes, though its binding is the same. */
export function useBindings(bound: readonly BoundKey[], occasion?: number): void {
	const {doubles} = useView().keyboard;
	const screen = useId();
	useEveryKey(typed => {
		const key = typed.toLowerCase();
		const taker = takerOf(bound, key);
		if (taker && !doubles.isSlip(`${screen} ${occasion} ${taker.job}`)) taker.run(key as KeyName);
	});
}

/** When a game or an exercise ends under the player's hands, an Enter just after was meant for its board. */
export function useGuard(hasEnded: boolean): void {
	const {doubles} = useView().keyboard;
	const isFocused = useIsFocused();
	// biome-ignore lint/correctness/useExhaustiveDependencies: coming back from another screen ends nothing.
	useLayoutEffect(() => {
		if (hasEnded && isFocused) doubles.guard();
	}, [hasEnded, doubles]);
}
