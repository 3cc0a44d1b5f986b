import type {Command} from '../command-line/command.js';
import type {Flags} from '../command-line/flag.js';
import {notationFlags, presentationFlags} from '../command-line/shared-flags.js';
import {reviewOptionsOf} from '../review/command.js';
import type {ReviewOptions} from '../review/options.js';

const flags = {
	json: {kind: 'switch', help: 'Print the moves to learn after GAME, as JSON'},
	...notationFlags,
	...presentationFlags,
} satisfies Flags;

export const openingsCommand: Command<typeof flags, ReviewOptions> = {
	name: 'openings',
	arguments: '[GAME]',
	help: 'Look up the opening moves that training teaches.',
	examples: ['openings 44'],
	flags,
	optionsOf: reviewOptionsOf,
	run: async options => (await import('./openings.js')).openings(options),
};
