import {type Match, turnOf} from '../../../match/match.js';
import {canRedo, canUndo} from '../../../match/reducer.js';
import type {Viewer} from '../../../match/viewer.js';
import type {Why} from '../../kit/coach/use-why.js';
import {type CursorControls, cursorKeys} from '../../kit/cursor-keys.js';
import {retryKey, type TaskState} from '../../kit/use-task.js';
import type {Binding} from '../../shell/bindings.js';

export type GameControls = CursorControls & {
	readonly match: Match;
	readonly viewer: Viewer;
	readonly task: TaskState<unknown>;
	readonly travel: (type: 'undo' | 'redo') => void;
	readonly toggleHints: () => void;
	readonly why: Why;
	readonly openReview: ((isAnalysis: boolean) => void) | undefined;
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
		keys: ['w'],
		help: 'why: the threats, then the best move; after a game, its story',
		label: ({match, why}) => (turnOf(match) ? why.next : 'why'),
		isAllowed: mayHint,
		when: ({match, cursor}) => (cursor ? !cursor.isWaiting : !turnOf(match)),
		run: ({match, why, openReview}) => (turnOf(match) ? why.ask() : openReview?.(false)),
	},
	{
		keys: ['a'],
		help: 'analyse from this board',
		isAllowed: ({match, viewer, openReview}) => !!openReview && (viewer.mayHint || !turnOf(match)),
		run: ({openReview}) => openReview?.(true),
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
