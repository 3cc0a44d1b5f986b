import type {Command, CommandInput} from '../command-line/command.js';
import type {Flags} from '../command-line/flag.js';
import {
	boardFlags,
	checkedBoard,
	notationFlags,
	presentationFlags,
	presentationOf,
} from '../command-line/shared-flags.js';
import type {ReviewOptions} from './options.js';

const flags = {
	json: {kind: 'switch', help: 'Print the review as JSON'},
	...boardFlags,
	...notationFlags,
	...presentationFlags,
} satisfies Flags;

export function reviewOptionsOf({words, flags: given}: CommandInput<typeof flags>): ReviewOptions {
	// A game with spaces in it need not be quoted.
	return {
		...given,
		...checkedBoard(given),
		...presentationOf(given),
		input: words.length > 0 ? words.join(' ') : undefined,
	};
}

export const reviewCommand: Command<typeof flags, ReviewOptions> = {
	name: 'review',
	arguments: '[GAME|FILE|-]',
	help: 'See why a game was lost. With no GAME, it reviews your last one.',
	examples: ['review 4455667'],
	flags,
	optionsOf: reviewOptionsOf,
	run: async options => (await import('./review.js')).review(options),
};
