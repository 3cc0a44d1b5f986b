import type {Command} from '../command-line/command.js';
import type {Flags, ValuesOf} from '../command-line/flag.js';

const flags = {
	json: {kind: 'switch', help: 'Print the games and the record as JSON'},
} satisfies Flags;

export const historyCommand: Command<typeof flags, ValuesOf<typeof flags>> = {
	name: 'history',
	help: 'List your past games, and your record against the computer.',
	flags,
	optionsOf: ({flags}) => flags,
	run: async options => (await import('./history.js')).history(options),
};
