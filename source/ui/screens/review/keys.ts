import type {Reason} from '../../../coach/reason.js';
import {isOnGame, sideLines} from '../../../study/variations.js';
import type {Why} from '../../kit/coach/use-why.js';
import {acrossKeys, digitKeys, stepAcross} from '../../kit/cursor-keys.js';
import {retryKey, type TaskState} from '../../kit/use-task.js';
import type {Binding} from '../../shell/bindings.js';
import type {ReviewAction} from './state.js';
import type {Moment} from './use-moment.js';

export type ReviewControls = Moment & {
	/** The coach is speaking of one move, and the board may be the one before it. */
	readonly isTold: boolean;
	readonly isOpen: boolean;
	/** False for a board that was given finished: there is no move to make or to take back. */
	readonly hasPlay: boolean;
	/** What is wrong with the chosen move of the game, if it can be tried again. */
	readonly badMove: Reason | undefined;
	readonly showsValues: boolean;
	readonly isThinking: boolean;
	readonly why: Why;
	readonly task: TaskState<unknown>;
	readonly dispatch: (action: ReviewAction) => void;
	readonly drop: (column: number) => void;
	readonly retry: (column?: number) => void;
	readonly act: (type: 'aim' | 'values' | 'best-line') => void;
	/** Undefined where the coach has named nothing that a lesson teaches. */
	readonly openLesson: (() => void) | undefined;
	readonly open: (screen: 'editor' | 'copy' | 'play-on') => void;
};

/** The next mistake or slip, going round at the end. */
function nextBadMove({review, variations}: Moment): number | undefined {
	const moves = review.flatMap((ply, index) => (ply?.reason ? [index + 1] : []));
	return moves.find(move => move > variations.at) ?? moves[0];
}

function tellNextPart({story, part, dispatch}: ReviewControls): void {
	const next = part ? (story.parts.indexOf(part) + 1) % story.parts.length : 0;
	const move = (story.parts[next]?.index ?? 0) + 1;
	dispatch({type: 'tell', focus: {kind: 'part', part: next}, move});
}

/** The story runs from the end of the game back. */
function labelNextPart({
	story: {parts},
	part,
	showsValues,
	variations,
}: ReviewControls): string | false {
	if (!part) return !showsValues && isOnGame(variations) && 'key moments';
	return parts.length > 1 && (part === parts.at(-1) ? 'ending' : 'earlier');
}

const hasPlay = (controls: ReviewControls): boolean => controls.hasPlay;
const hasMoves = ({variations: {game, floor}}: Moment): boolean => game.length > floor;

export const reviewKeys: readonly Binding<ReviewControls>[] = [
	retryKey,
	{
		keys: ['s'],
		help: 'the next key moment of the game',
		label: labelNextPart,
		isAllowed: hasMoves,
		run: tellNextPart,
	},
	{
		keys: ['enter', ' '],
		help: 'play this move yourself, and see if you can do better',
		label: ({badMove}) => badMove && 'try',
		when: hasPlay,
		run: ({badMove, retry, act}) => (badMove ? retry() : act('aim')),
	},
	{
		keys: ['i'],
		help: 'the lesson on this idea',
		label: 'lesson',
		when: ({openLesson}) => openLesson !== undefined,
		run: ({openLesson}) => openLesson?.(),
	},
	{
		keys: acrossKeys,
		help: 'step through the moves',
		label: 'step',
		run: ({variations, dispatch}, key) =>
			dispatch({type: 'step', to: variations.at + stepAcross(key)}),
	},
	{
		keys: ['home', 'end'],
		help: 'go to the start or the end',
		run: ({variations, dispatch}, key) =>
			dispatch({type: 'step', to: key === 'home' ? 0 : variations.line.length}),
	},
	{
		keys: digitKeys,
		keyCount: ({game}) => game.rules.columns,
		help: 'try a move of your own, to start a what-if',
		label: ({isTold, isOpen}) => !isTold && isOpen && 'drop',
		run: ({isTold, badMove, retry, drop}, key) =>
			(isTold && badMove ? retry : drop)(Number(key) - 1),
	},
	{
		keys: ['u', 'backspace'],
		help: 'take back a move',
		run: ({variations, dispatch}) => dispatch({type: 'step', to: variations.at - 1}),
	},
	{
		keys: ['up', 'down'],
		help: 'when no discs are numbered, go through your what-ifs',
		label: 'what-ifs',
		when: ({variations}) => sideLines(variations).length > 0,
		run: ({dispatch}, key) => dispatch({type: 'switch', step: key === 'up' ? -1 : 1}),
	},
	{
		keys: ['x'],
		help: 'delete this what-if',
		when: ({variations}) => !isOnGame(variations),
		run: ({dispatch}) => dispatch({type: 'delete-line'}),
	},
	{
		keys: ['t'],
		help: 'hints on and off: who wins after each column; on a big board, also stop thinking',
		label: ({isThinking}) => (isThinking ? 'stop' : 'hints'),
		when: hasPlay,
		run: ({isThinking, dispatch, act}) =>
			isThinking ? dispatch({type: 'stop-thinking'}) : act('values'),
	},
	{
		keys: ['w'],
		help: 'a clue, and then the best move',
		label: ({why, isTold}) => !isTold && why.next,
		when: ({isOpen}) => isOpen,
		run: ({why}) => why.ask(),
	},
	{
		keys: ['n'],
		help: 'go to the next mistake or slip',
		label: 'mistake',
		when: controls => nextBadMove(controls) !== undefined,
		run: controls =>
			controls.dispatch({type: 'tell', focus: {kind: 'move'}, move: nextBadMove(controls) ?? 0}),
	},
	{
		keys: ['b'],
		help: 'watch the best moves for both sides',
		when: hasPlay,
		run: ({act}) => act('best-line'),
	},
	{keys: ['e'], help: 'set up a board', run: ({open}) => open('editor')},
	{
		keys: ['p'],
		help: 'show the game and your what-ifs as text, to copy',
		run: ({open}) => open('copy'),
	},
	{
		keys: ['c'],
		help: 'play on from this board, against the computer',
		when: hasPlay,
		run: ({open}) => open('play-on'),
	},
];
