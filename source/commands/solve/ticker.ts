import {createProgressLine} from '../process/progress-line.js';

// The line that `solve` keeps up to date at a terminal while it works.

export type Ticker = {
	/** Shows progress, if it is due, until `work` settles. */
	during<Value>(origin: string, work: Promise<Value>): Promise<Value>;
	/** Must come before anything else is written to the terminal. */
	erase(): void;
};

const quietMs: number = 500;
const redrawEveryMs: number = 200;

export function createTicker(terminal: NodeJS.WriteStream, nodeCount: () => number): Ticker {
	if (!terminal.isTTY) return {during: (_origin, work) => work, erase(): void {}};

	// Time spent waiting for input does not count, but that of many quick games adds up.
	let workedMs = 0;
	let nextDrawMs = quietMs;
	const {show, erase} = createProgressLine(terminal);

	function drawIfDue(origin: string, elapsedMs: number): void {
		if (elapsedMs < nextDrawMs) return;
		nextDrawMs = elapsedMs + redrawEveryMs;
		const seconds = Math.round(elapsedMs / 1000);
		show(`Solving ${origin}: ${seconds} s, ${(nodeCount() / 1e6).toFixed(1)} million nodes`);
	}

	return {
		async during<Value>(origin: string, work: Promise<Value>): Promise<Value> {
			const started = performance.now();
			const elapsed = (): number => workedMs + performance.now() - started;
			const timer = setInterval(() => drawIfDue(origin, elapsed()), redrawEveryMs / 2);
			drawIfDue(origin, workedMs);
			try {
				return await work;
			} finally {
				clearInterval(timer);
				workedMs = elapsed();
			}
		},

		erase,
	};
}
