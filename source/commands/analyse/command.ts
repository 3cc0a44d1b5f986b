import type {Command} from '../command-line/command.js';
import type {Flags} from '../command-line/flag.js';
import {boardFlags, notationFlags, presentationFlags} from '../command-line/shared-flags.js';
import {reviewOptionsOf} from '../review/command.js';
import type {ReviewOptions} from '../review/options.js';

const flags = {
	json: {kind: 'switch', help: "Print each column's result, and the threats,\nas JSON"},
	...boardFlags,
	...notationFlags,
	...presentationFlags,
} satisfies Flags;

export const analyseCommand: Command<typeof flags, ReviewOptions> = {
	name: 'analyse',
	aliases: ['analyze'],
	arguments: '[GAME|FILE|-]',
	help: 'Try out moves for both sides. With no GAME, it starts on an empty board.',
	examples: ['analyse board.txt'],
	flags,
	optionsOf: reviewOptionsOf,
	run: async options => (await import('./analyse.js')).analyse(options),
};
