// The limit that `ulimit -v` sets. Sizes are in its unit, the kilobyte.
import {readFileSync} from 'node:fs';

function numberIn(file: string, pattern: RegExp): number | undefined {
	try {
		const digits = pattern.exec(readFileSync(file, 'latin1'))?.[1];
		return digits === undefined ? undefined : Number(digits);
	} catch {
		// Only Linux has these files.
		return undefined;
	}
}

export function addressLimit(): number {
	return (numberIn('/proc/self/limits', /^Max address space +(\d+)/m) ?? Infinity) / 1024;
}

/** Says so, if this process cannot take `room` more. V8 would abort it for trying. */
export function lackOfRoom(what: string, room: number): string | undefined {
	const limit = addressLimit();
	if (limit === Infinity) return undefined;
	const needed = (numberIn('/proc/self/status', /^VmSize:\s+(\d+)/m) ?? 0) + room;
	if (needed <= limit) return undefined;
	return `${what} needs more memory than ulimit -v ${limit} allows; 2500000 is enough.`;
}
