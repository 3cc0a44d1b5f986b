import {gameNumberOf, humansOf, isNewGame, type Match, turnOf} from '../../../match/match.js';
import {canRedo, canUndo} from '../../../match/reducer.js';
import type {Viewer} from '../../../match/viewer.js';
import type {Why} from '../../kit/coach/use-why.js';
import {type CursorControls, cursorKeys} from '../../kit/cursor-keys.js';
import type {Offer} from '../../kit/status-fit.js';
import {retryKey, type TaskState} from '../../kit/use-task.js';
import type {Binding} from '../../shell/bindings.js';

export type GameControls = CursorControls & {
	readonly match: Match;
	readonly viewer: Viewer;
	readonly task: TaskState<unknown>;
	readonly travel: (type: 'undo' | 'redo') => void;
	readonly hasLastGame: boolean;
	readonly bringBack: () => void;
	readonly toggleHints: () => void;
	readonly why: Why;
	readonly openReview: ((isAnalysis: boolean) => void) | undefined;
	readonly openSetup: (() => void) | undefined;
	readonly openLearn: (() => void) | undefined;
	readonly openMenu: () => void;
};

const mayUndo = ({viewer}: GameControls): boolean => viewer.mayUndo;
const mayHint = ({viewer}: GameControls): boolean => viewer.mayHint;

export const gameKeys: readonly Binding<GameControls>[] = [
	...cursorKeys,
	{
		keys: ['u'],
		help: 'undo a move; on a new board, go back to the last game',
		label: ({match, hasLastGame}) =>
			isNewGame(match) ? hasLastGame && 'last game' : canUndo(match) && 'undo',
		job: ({match}) => (isNewGame(match) ? 'last game' : 'undo'),
		isAllowed: mayUndo,
		run: ({match, travel, bringBack}) => (isNewGame(match) ? bringBack() : travel('undo')),
	},
	{
		keys: ['r'],
		help: 'redo a move that you undid',
		label: ({match}) => canRedo(match) && 'redo',
		isAllowed: mayUndo,
		run: ({travel}) => travel('redo'),
	},
	{
		keys: ['t'],
		help: 'show or hide hints, which say who wins after each move',
		label: ({cursor}) => cursor && 'hints',
		isAllowed: mayHint,
		run: ({toggleHints}) => toggleHints(),
	},
	{
		keys: ['w'],
		help: 'ask for advice; after a game, see how it was won',
		label: ({match, why}) => (turnOf(match) ? why.next : 'why'),
		isAllowed: ({match, viewer, openReview}) => (turnOf(match) ? viewer.mayHint : !!openReview),
		when: ({match, cursor}) => (cursor ? !cursor.isWaiting : !turnOf(match)),
		run: ({match, why, openReview}) => (turnOf(match) ? why.ask() : openReview?.(false)),
	},
	{
		keys: ['a'],
		help: 'try out moves from here, without changing the game',
		isAllowed: ({match, viewer, openReview}) => !!openReview && (viewer.mayHint || !turnOf(match)),
		run: ({openReview}) => openReview?.(true),
	},
	{
		keys: ['c'],
		help: 'play the computer, or set up a new match',
		label: controls =>
			controls.cursor &&
			humansOf(controls.match.seats).length > 1 &&
			offersOf(controls).length === 0 &&
			'computer',
		isAllowed: ({openSetup}) => openSetup !== undefined,
		run: ({openSetup}) => openSetup?.(),
	},
	{
		keys: ['i'],
		help: 'take a lesson, or solve puzzles',
		isAllowed: ({openLearn}) => openLearn !== undefined,
		run: ({openLearn}) => openLearn?.(),
	},
	retryKey,
	{keys: ['m', 'escape'], help: 'open the menu', label: 'menu', run: ({openMenu}) => openMenu()},
];

/** What a match's first screen tells a newcomer, besides how to play. */
export function offersOf({match, openSetup, openLearn}: GameControls): Offer[] {
	if (gameNumberOf(match) > 1 || match.game.moves.length > 0) return [];
	const offers: (Offer | false | undefined)[] = [
		openSetup &&
			humansOf(match.seats).length > 1 && {
				keys: ['c'],
				label: 'play the computer',
				shortLabel: 'computer',
			},
		openLearn && {keys: ['i'], label: 'take a lesson', shortLabel: 'lessons'},
	];
	return offers.flatMap(offer => offer || []);
}
