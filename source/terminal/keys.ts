/** Each named key, with every way that terminals send it. The first is the usual one. */
const spellings = {
	up: ['\u001b[A', '\u001bOA'],
	down: ['\u001b[B', '\u001bOB'],
	right: ['\u001b[C', '\u001bOC'],
	left: ['\u001b[D', '\u001bOD'],
	home: ['\u001b[H', '\u001bOH', '\u001b[1~', '\u001b[7~'],
	end: ['\u001b[F', '\u001bOF', '\u001b[4~', '\u001b[8~'],
	'page-up': ['\u001b[5~'],
	'page-down': ['\u001b[6~'],
	enter: ['\r', '\n', '\u001bOM'],
	escape: ['\u001b'],
	backspace: ['\u007f', '\b'],
	'ctrl-c': ['\u0003'],
	'ctrl-l': ['\f'],
	'ctrl-z': ['\u001a'],
} as const;

export type NamedKey = keyof typeof spellings;

/** A named key, or one printable ASCII character. */
export type Key = NamedKey | (string & Record<never, never>);

const keysBySpelling: ReadonlyMap<string, Key> = new Map(
	Object.entries(spellings).flatMap(([key, all]) => all.map(spelling => [spelling, key] as const)),
);

export function isCharacter(key: Key): boolean {
	return key.length === 1;
}

export function keyOf(sequence: string): Key | undefined {
	const isPrintable = sequence.length === 1 && sequence >= ' ' && sequence <= '~';
	return isPrintable ? sequence : keysBySpelling.get(sequence);
}

export function sequenceOf(key: Key): string {
	return isCharacter(key) ? key : spellings[key as NamedKey][0];
}
