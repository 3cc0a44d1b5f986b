import type {Command} from '../command-line/command.js';
import type {Flags} from '../command-line/flag.js';
import {boardFlags, checkedBoard, notationFlags} from '../command-line/shared-flags.js';
import type {SolveOptions} from './solve.js';

const flags = {
	all: {kind: 'switch', help: 'Score each column'},
	book: {kind: 'toggle', help: '--no-book works out even known openings'},
	stats: {kind: 'switch', help: 'Also print how much work it took'},
	...boardFlags,
	...notationFlags,
} satisfies Flags;

export const solveCommand: Command<typeof flags, SolveOptions> = {
	name: 'solve',
	arguments: '[GAME...]',
	help: 'Print who wins with perfect play, as a score: above 0 is a win for the\nplayer to move. With no GAME, it reads one from each line of its input.',
	examples: ['solve --all 4453'],
	flags,
	optionsOf: ({words, flags}) => ({...flags, ...checkedBoard(flags), games: words}),
	run: async options => (await import('./solve.js')).solve(options),
};
