import {type CursorControls, cursorKeys} from '../../kit/cursor-keys.js';
import {retryKey, type TaskState} from '../../kit/use-task.js';
import type {Binding} from '../../shell/bindings.js';

export type OpeningsControls = CursorControls & {
	readonly task: TaskState<unknown>;
	readonly undo: (() => void) | undefined;
	readonly analyse: () => void;
};

export const openingsKeys: readonly Binding<OpeningsControls>[] = [
	...cursorKeys,
	{
		keys: ['u', 'backspace', 'up'],
		help: 'take back a move',
		label: ({undo}) => undo && 'undo',
		run: ({undo}) => undo?.(),
	},
	{keys: ['a'], help: 'analyse from this board', label: 'analyse', run: ({analyse}) => analyse()},
	retryKey,
];
