import type {Command} from '../command-line/command.js';
import {
	type Presentation,
	presentationFlags,
	presentationOf,
} from '../command-line/shared-flags.js';

export const learnCommand: Command<typeof presentationFlags, Presentation> = {
	name: 'learn',
	help: 'Take short lessons, each with positions to try.',
	flags: presentationFlags,
	optionsOf: ({flags}) => presentationOf(flags),
	run: async options => (await import('./study.js')).study(['lessons', {}], options),
};
