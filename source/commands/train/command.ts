import type {Command} from '../command-line/command.js';
import {
	type Presentation,
	presentationFlags,
	presentationOf,
} from '../command-line/shared-flags.js';

export const trainCommand: Command<typeof presentationFlags, Presentation> = {
	name: 'train',
	help: "Today's training: learn the whole win, in ten minutes a day.",
	flags: presentationFlags,
	optionsOf: ({flags}) => presentationOf(flags),
	run: async options => (await import('../learn/study.js')).study({kind: 'training'}, options),
};
