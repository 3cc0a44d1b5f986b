import {printable} from '../text/printable.js';

/** Records one event. No caller passes it a code, or anything that a guest typed. */
export type Log = (event: string) => void;

const longestEvent: number = 300;

export function createLog(write: (line: string) => void, now: () => Date = () => new Date()): Log {
	return (event: string): void => {
		const time = now().toISOString().replace(/\.\d+/, '');
		write(`${time} ${printable(event.slice(0, longestEvent))}\n`);
	};
}
