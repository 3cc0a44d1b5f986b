/** Emoji as a chat program copies them. */
const shortCodes: ReadonlyMap<string, string> = new Map([
	...Object.entries({red: '🔴', yellow: '🟡', blue: '🔵', white: '⚪', black: '⚫'}).flatMap(
		([colour, disc]) =>
			[`${colour}_circle`, `large_${colour}_circle`, `${colour}_large_square`].map(
				name => [`:${name}:`, disc] as const,
			),
	),
	...['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'].map(
		(name, at) => [`:${name}:`, `${at + 1}`] as const,
	),
]);

/** Zero-width marks, and those that turn a character into an emoji or a keycap. */
const invisible: RegExp = /\u200b|\u200d|\u200e|\u200f|\u2060|\ufeff|\ufe0e|\ufe0f|\u20e3/g;

const markup: RegExp = /<\/?(?:a|p|b|i|br|em|strong|pre|code) ?\/?>|\[\/?(?:code|quote)\]/gi;
const quoteOrFence: RegExp = /^(?:> ?)*(?:(?:```|~~~)(?:[a-z]*[h-z][a-z]{0,9})?$)?/gm;

/** Takes off what the medium added: full-width forms, invisible marks, markup and fences. */
export function tidy(text: string): string {
	return (
		text
			.normalize('NFKC')
			.replace(invisible, '')
			.replace(/\r{1,2}\n|[\r\u2028\u2029]/g, '\n')
			.replace(/:[a-z_]+:/g, code => shortCodes.get(code) ?? code)
			.replace(markup, ' ')
			.replace(quoteOrFence, '')
			// Players' names in our score line may look like anything.
			.replace(/^Score: .*/gm, line => `Score: ${/\(Yellow began[^()]*\)$/.exec(line) ?? ''}`)
	);
}
