/** Time in milliseconds, counted only while the server runs. */
export type Clock = {
	now(): number;
	/** Runs the task once `now()` has reached `time`. Returns the way to call it off. */
	at(time: number, task: () => void): () => void;
};

export const second: number = 1000;
export const minute: number = 60 * second;
export const hour: number = 60 * minute;
export const day: number = 24 * hour;

/** After so long without a pulse, the process was suspended, and no guest could have played. */
const longestGap: number = 5 * second;

export function createSystemClock(): Clock {
	let lastRead: number = performance.now();
	let elapsed: number = 0;

	function now(): number {
		const gap = performance.now() - lastRead;
		lastRead += gap;
		if (gap < longestGap) elapsed += gap;
		return Math.floor(elapsed);
	}

	setInterval(now, second).unref();
	return {
		now,
		at(time: number, task: () => void): () => void {
			// A timer cannot count a month, and does not know of suspensions.
			const arm = (): NodeJS.Timeout =>
				setTimeout(check, Math.max(0, Math.min(time - now(), day))).unref();
			let timer = arm();
			function check(): void {
				if (now() >= time) task();
				else timer = arm();
			}

			return (): void => clearTimeout(timer);
		},
	};
}

/** The same clock, but reading `time` at this moment. */
export function setClock(clock: Clock, time: number): Clock {
	const offset = time - clock.now();
	return {
		now: (): number => clock.now() + offset,
		at: (due: number, task: () => void): (() => void) => clock.at(due - offset, task),
	};
}
