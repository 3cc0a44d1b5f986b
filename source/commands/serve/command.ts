import type {Command} from '../command-line/command.js';
import type {Flags, ValuesOf} from '../command-line/flag.js';
import {anyText, someText, wholeNumber} from '../command-line/value-readers.js';

const flags = {
	host: {
		kind: 'value',
		placeholder: 'ADDRESS',
		help: 'The address to listen on',
		default: '127.0.0.1',
		// To the system, an empty address means every address.
		read: someText,
	},
	port: {
		kind: 'value',
		placeholder: 'N',
		help: 'The port to listen on',
		default: '2222',
		read: wholeNumber(0, 65_535),
	},
	authorizedKeys: {
		kind: 'value',
		placeholder: 'FILE',
		help: 'Let in only the SSH keys listed in FILE',
		read: anyText,
	},
} satisfies Flags;

export const serveCommand: Command<typeof flags, ValuesOf<typeof flags>> = {
	name: 'serve',
	help: 'Host games for friends, who join with plain ssh.\ndocs/hosting.md explains how.',
	flags,
	optionsOf: ({flags}) => flags,
	// scripts/bundle.js makes this one file, all of which loads at once.
	run: async options => (await import('./serve.js')).serve(options),
};
