import {type Clock, second, setClock} from './clock.js';
import {readFact, type Tables, writeFact} from './database/tables.js';

export type StoredClock = Clock & {
	/** Saves the time with whatever else is being saved, so that no stored time is in its future. */
	note(): void;
	stop(): void;
};

/** After a kill, the clock goes back by at most this, which is in every mover's favour. */
const noteEvery: number = 10 * second;

/** A clock that carries on from where the last server stopped. */
export function resumeClock(tables: Tables, running: Clock): StoredClock {
	const clock = setClock(running, Number(readFact(tables, 'clock')) || 0);
	const note = (): void => writeFact(tables, 'clock', String(clock.now()));
	let cancel: () => void;

	function keepNoting(): void {
		note();
		cancel = clock.at(clock.now() + noteEvery, keepNoting);
	}

	keepNoting();
	return {
		...clock,
		note,
		stop(): void {
			cancel();
			note();
		},
	};
}
