import type {ReadOptions} from '../../notation/reading.js';
import type {Command} from '../command-line/command.js';
import type {Flags} from '../command-line/flag.js';
import {
	notationFlags,
	type Presentation,
	presentationFlags,
	presentationOf,
} from '../command-line/shared-flags.js';

const flags = {
	json: {kind: 'switch', help: 'Print the scores and threats as JSON'},
	...notationFlags,
	...presentationFlags,
} satisfies Flags;

export type AnalyseOptions = Presentation &
	ReadOptions & {readonly input: string | undefined; readonly json: boolean};

export const analyseCommand: Command<typeof flags, AnalyseOptions> = {
	name: 'analyse',
	aliases: ['analyze'],
	arguments: '[GAME|FILE|-]',
	help: 'Try "what if" on a game or a board; with none, the empty board.',
	examples: ['analyse board.txt'],
	flags,
	optionsOf: ({words, flags}) => ({
		...flags,
		...presentationOf(flags),
		input: words.length > 0 ? words.join(' ') : undefined,
	}),
	run: async options => (await import('./analyse.js')).analyse(options),
};
