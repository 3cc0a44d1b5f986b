import {type Clock, second} from '../clock.js';
import type {Limits} from '../limits.js';
import type {Log} from '../log.js';
import {bytesIn, type Tables} from './tables.js';

type Options = {readonly limits: Limits; readonly clock: Clock; readonly log: Log};

/** Games in play make it grow too, with nobody asking whether it is full. */
const lookEvery: number = 10 * second;

/** The log says when the database reaches its limit. */
export function watchSize(
	tables: Tables,
	{limits, clock, log}: Options,
): {isFull(): boolean; close(): void} {
	let wasFull = false;
	let cancel: () => void;

	function isFull(): boolean {
		const isNow = bytesIn(tables) >= limits.storedMegabytes * 1e6;
		if (isNow && !wasFull)
			log(
				`warning: the database has reached storedMegabytes=${limits.storedMegabytes}. No game or person is added until you raise that limit.`,
			);
		wasFull = isNow;
		return isNow;
	}

	function look(): void {
		isFull();
		cancel = clock.at(clock.now() + lookEvery, look);
	}

	look();
	return {isFull, close: () => cancel()};
}
