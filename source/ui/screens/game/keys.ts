import type {Match} from '../../../match/match.js';
import {canRedo, canUndo} from '../../../match/reducer.js';
import type {Viewer} from '../../../match/viewer.js';
import {type CursorControls, cursorKeys} from '../../kit/cursor-keys.js';
import {retryKey, type TaskState} from '../../kit/use-task.js';
import type {Binding} from '../../shell/bindings.js';

export type GameControls = CursorControls & {
	readonly match: Match;
	readonly viewer: Viewer;
	readonly task: TaskState<unknown>;
	readonly travel: (type: 'undo' | 'redo') => void;
	readonly toggleHints: () => void;
	readonly openSetup: (() => void) | undefined;
	readonly openMenu: () => void;
};

const mayUndo = ({viewer}: GameControls): boolean => viewer.mayUndo;
const mayHint = ({viewer}: GameControls): boolean => viewer.mayHint;

export const gameKeys: readonly Binding<GameControls>[] = [
	...cursorKeys,
	{
		keys: ['u'],
		help: 'undo',
		label: ({match}) => canUndo(match) && 'undo',
		isAllowed: mayUndo,
		run: ({travel}) => travel('undo'),
	},
	{
		keys: ['r'],
		help: 'redo',
		label: ({match}) => canRedo(match) && 'redo',
		isAllowed: mayUndo,
		run: ({travel}) => travel('redo'),
	},
	{
		keys: ['t'],
		help: 'hints on and off: how each column ends',
		label: ({cursor}) => cursor && 'hints',
		isAllowed: mayHint,
		run: ({toggleHints}) => toggleHints(),
	},
	{
		keys: ['c'],
		help: 'play the computer, or change opponent',
		isAllowed: ({openSetup}) => openSetup !== undefined,
		run: ({openSetup}) => openSetup?.(),
	},
	retryKey,
	{keys: ['m', 'escape'], help: 'the menu', label: 'menu', run: ({openMenu}) => openMenu()},
];
