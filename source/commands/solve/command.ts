import type {Command} from '../command-line/command.js';
import type {Flags} from '../command-line/flag.js';
import {boardFlags, checkedBoard, notationFlags} from '../command-line/shared-flags.js';
import {wholeNumber} from '../command-line/value-readers.js';
import type {SolveOptions} from './solve.js';

const flags = {
	all: {kind: 'switch', help: 'Score each column'},
	book: {kind: 'toggle', help: 'Look up early positions, or work them out'},
	stats: {kind: 'switch', help: 'Also print how much work it took'},
	threads: {
		kind: 'value',
		placeholder: 'N',
		help: 'Use at most N cores (all of them)',
		read: wholeNumber(1, 1024),
	},
	...boardFlags,
	...notationFlags,
} satisfies Flags;

export const solveCommand: Command<typeof flags, SolveOptions> = {
	name: 'solve',
	arguments: '[GAME...]',
	help: 'Print the result of perfect play, as a score for the player to move:\nabove 0 is a win, 0 a draw, and below 0 a loss. With no GAME, it reads\none from each line of its input.',
	examples: ['solve --all 4453'],
	flags,
	optionsOf: ({words, flags}) => ({...flags, ...checkedBoard(flags), games: words}),
	run: async options => (await import('./solve.js')).solve(options),
};
