import type {Command} from '../command-line/command.js';
import type {Flags} from '../command-line/flag.js';
import {boardFlags, checkedBoard, notationFlags} from '../command-line/shared-flags.js';
import type {SolveOptions} from './solve.js';

const flags = {
	all: {kind: 'switch', help: 'Score each column'},
	book: {kind: 'toggle', help: 'Look up openings (the default), or search'},
	stats: {kind: 'switch', help: 'Report positions, nodes and time on stderr'},
	...boardFlags,
	...notationFlags,
} satisfies Flags;

export const solveCommand: Command<typeof flags, SolveOptions> = {
	name: 'solve',
	arguments: '[GAME...]',
	help: 'Print exact scores; with no games, of each line on stdin.',
	examples: ['solve --all 4453'],
	flags,
	optionsOf: ({words, flags}) => ({...flags, ...checkedBoard(flags), games: words}),
	run: async options => (await import('./solve.js')).solve(options),
};
