import type {Colour} from '../../../rules/players.js';
import {type CursorControls, cursorKeys} from '../../kit/cursor-keys.js';
import type {Binding} from '../../shell/bindings.js';

export type EditorControls = CursorControls & {
	readonly add: (colour: Colour) => void;
	readonly remove: () => void;
	readonly clear: () => void;
	readonly swapFirst: () => void;
	/** Undefined while no game reaches the board. */
	readonly finish: (() => void) | undefined;
};

export const editorKeys: readonly Binding<EditorControls>[] = [
	{
		keys: ['a'],
		help: 'analyse this board',
		label: 'analyse',
		when: ({finish}) => finish !== undefined,
		run: ({finish}) => finish?.(),
	},
	{keys: ['r'], help: 'drop a red disc', label: 'red', run: ({add}) => add('red')},
	{keys: ['y'], help: 'drop a yellow disc', label: 'yellow', run: ({add}) => add('yellow')},
	{
		keys: ['u', 'backspace', 'up'],
		help: "remove the column's top disc",
		label: 'remove',
		run: ({remove}) => remove(),
	},
	...cursorKeys,
	{keys: ['x'], help: 'clear the board', label: 'clear', run: ({clear}) => clear()},
	{keys: ['f'], help: 'change who went first', label: 'first', run: ({swapFirst}) => swapFirst()},
];
