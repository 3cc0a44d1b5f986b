import type {Command} from '../command-line/command.js';
import {
	type Presentation,
	presentationFlags,
	presentationOf,
} from '../command-line/shared-flags.js';

export const trainCommand: Command<typeof presentationFlags, Presentation> = {
	name: 'train',
	help: 'Learn to win whenever you go first, with a little training each day.',
	flags: presentationFlags,
	optionsOf: ({flags}) => presentationOf(flags),
	run: async options => (await import('../learn/study.js')).study(['training', {}], options),
};
