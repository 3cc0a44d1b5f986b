import type {TextLine} from './written.js';

/** Emoji as a chat program copies them. */
const shortCodes: Readonly<Record<string, string>> = {
	red_circle: '🔴',
	yellow_circle: '🟡',
	large_yellow_circle: '🟡',
	blue_circle: '🔵',
	large_blue_circle: '🔵',
	white_circle: '⚪',
	black_circle: '⚫',
	white_large_square: '⬜',
	black_large_square: '⬛',
	...Object.fromEntries(
		['one', 'two', 'three', 'four', 'five', 'six', 'seven'].map((name, at) => [name, `${at + 1}`]),
	),
};

/** Zero-width marks, and those that turn a character into an emoji or a keycap. */
const invisible: RegExp = /\u200b|\u200d|\u200e|\u200f|\u2060|\ufeff|\ufe0e|\ufe0f|\u20e3/g;

const markup: RegExp = /<\/?(?:p|b|i|br|em|strong|pre|code) ?\/?>|\[\/?(?:code|quote)\]/gi;
const codeFence: RegExp = /^\s*(?:```|~~~)(?:te?xt|csv|tsv|json|pgn|md|sh|python)?\s*$/;
const quoted: RegExp = /^(?:> ?)+/;

/** Takes off what the medium added: full-width forms, invisible marks, markup and fences. */
export function tidyLines(text: string): TextLine[] {
	return (
		text
			.normalize('NFKC')
			.replace(invisible, '')
			.replace(/:([a-z_]+):/g, (code, name: string) =>
				Object.hasOwn(shortCodes, name) ? (shortCodes[name] ?? code) : code,
			)
			.replace(markup, ' ')
			// Players' names in our score line may look like anything.
			.replace(/^Score: .*/gm, line => /\(Yellow began[^()]*\)$/.exec(line)?.[0] ?? '')
			.split(/\r{0,2}\n|\r/)
			.map((line, index) => ({
				line: index + 1,
				text: line.replace(quoted, '').replace(codeFence, ''),
			}))
	);
}
