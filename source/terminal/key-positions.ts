import type {Key} from './keys.js';

/** What other layouts type, and what a US keyboard has in the same places. */
const rows: readonly (readonly [typed: string, meant: string])[] = [
	// AZERTY's digits need Shift. Belgian and Apple keyboards have § for the 6.
	['&é"\'(-è§', '12345676'],
	// Russian, and then the letters that Ukrainian and Belarusian put in place of two.
	['йцукенгшщз', 'qwertyuiop'],
	['фывапролд', 'asdfghjkl'],
	['ячсмить', 'zxcvbnm'],
	['іў', 'so'],
];

const commands: ReadonlyMap<Key, Key> = new Map([
	...rows.flatMap(([typed, meant]) =>
		[...typed].map((key, at) => [key, meant.charAt(at)] as const),
	),
	// These move through lists and menus as the arrows do, but drop no disc.
	['wheel-up', 'k'],
	['wheel-down', 'j'],
]);

/** What a key means anywhere but in a text field. */
export function commandOf(key: Key): Key {
	return commands.get(key.toLowerCase()) ?? key;
}
