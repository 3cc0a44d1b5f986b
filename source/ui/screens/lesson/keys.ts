import type {Binding} from '../../shell/bindings.js';

export type LessonControls = {readonly next: () => void; readonly back?: (() => void) | undefined};

export const lessonKeys: readonly Binding<LessonControls>[] = [
	{keys: ['enter', ' ', 'right', 'l'], help: 'go on', label: 'next', run: ({next}) => next()},
	{
		keys: ['left', 'h'],
		help: 'the page before',
		isAllowed: ({back}) => back !== undefined,
		run: ({back}) => back?.(),
	},
];
