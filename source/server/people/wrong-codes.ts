import {type Clock, second} from '../clock.js';
import {createCounter} from '../counter.js';
import type {Limits} from '../limits.js';

/** Whoever is typing codes. `who` is their person's id, their key or, failing both, their name. */
export type Guesser = {readonly who: string; readonly network: string};

export type WrongCodes = {mayTry(guesser: Guesser): boolean; count(guesser: Guesser): void};

/**
 * One guest's slips stop only that guest, since an office shares an address. Names and keys cost
 * nothing to make, so the address has a limit too.
 */
export function createWrongCodes(limits: Limits, clock: Clock): WrongCodes {
	const counts = createCounter();
	const guestOf = ({who, network}: Guesser): string => `${network} ${who}`;
	return {
		mayTry: guesser =>
			counts.of(guestOf(guesser)) < limits.wrongCodes &&
			counts.of(guesser.network) < limits.wrongCodesPerAddress,
		count(guesser: Guesser): void {
			for (const key of [guestOf(guesser), guesser.network]) {
				clock.at(clock.now() + limits.wrongCodeSeconds * second, counts.add(key));
			}
		},
	};
}
