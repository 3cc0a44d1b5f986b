import type {Key} from './keys.js';

type Row = readonly [typed: string, meant: string];

function keysOf(rows: readonly Row[]): [Key, Key][] {
	return rows.flatMap(([typed, meant]) =>
		[...typed].map((key, at): [Key, Key] => [key, meant.charAt(at)]),
	);
}

/** What other layouts type, and what a US keyboard has in the same places. */
const commands: ReadonlyMap<Key, Key> = new Map([
	...keysOf([
		// AZERTY's digits need Shift.
		['éèç', '279'],
		// Russian, and then the letters that Ukrainian and Belarusian put in place of two.
		['йцукенгшщз', 'qwertyuiop'],
		['фывапролд', 'asdfghjkl'],
		['ячсмить', 'zxcvbnm'],
		['іў', 'so'],
	]),
	// These move through lists and menus as the arrows do, but drop no disc.
	['wheel-up', 'k'],
	['wheel-down', 'j'],
]);

/** The rest of AZERTY's digits, which other keyboards have too. Belgium and Apple have § and ! for 6 and 8. */
const azertyMarks: ReadonlyMap<Key, Key> = new Map(keysOf([['&"\'(-§_!', '13456688']]));

/** Says what a key means anywhere but in a text field. An é or è shows the keyboard to be AZERTY. */
export function createKeyTranslator(startsAsAzerty: boolean): (key: Key) => Key {
	let isAzerty: boolean = startsAsAzerty;
	return (key: Key): Key => {
		isAzerty ||= /^[éè]$/i.test(key);
		return commands.get(key.toLowerCase()) ?? (isAzerty ? azertyMarks.get(key) : undefined) ?? key;
	};
}
