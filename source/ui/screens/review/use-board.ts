import {useCallback} from 'react';
import {abilitiesOf} from '../../../engine/abilities.js';
import {isGuess} from '../../../engine/assessments.js';
import type {ProvingEngine} from '../../../engine/prover.js';
import {type Hints, hintsFrom} from '../../../play/hints.js';
import type {Moves} from '../../../rules/game.js';
import {isOnGame, sideLines} from '../../../study/variations.js';
import type {BoardView} from '../../kit/board/pieces.js';
import {useRemark} from '../../kit/coach/use-remark.js';
import {useWhy, type Why} from '../../kit/coach/use-why.js';
import {cursorKeys} from '../../kit/cursor-keys.js';
import {type FreeCursor, useCursor} from '../../kit/use-cursor.js';
import type {TaskState} from '../../kit/use-task.js';
import {type BoundKey, bind} from '../../shell/bindings.js';
import {useNavigation} from '../../shell/navigation.js';
import type {Ranking} from './ranking.js';
import type {ReviewAction, ReviewState} from './state.js';
import {useBestLine, useScores} from './use-analysis.js';
import type {Moment} from './use-moment.js';
import {useThinking, useThoughts} from './use-thinking.js';

/** What is on the board at a moment: the coach's marks, the values and the cursor. */
export type ReviewBoard = {
	readonly view: BoardView;
	/** The player has played some of the numbered discs. */
	readonly hasStepped: boolean;
	readonly why: Why;
	readonly hints: Hints | undefined;
	/** With the hints, on a board too big to solve. */
	readonly ranking: Ranking | undefined;
	readonly cursor: FreeCursor;
	/** One that has failed, if any has. */
	readonly task: TaskState<unknown>;
	readonly keys: readonly BoundKey[];
};

export function useBoard(
	engine: ProvingEngine,
	moment: Moment,
	state: ReviewState,
	dispatch: (action: ReviewAction) => void,
): ReviewBoard {
	const told = useRemark(moment.remark);
	const game = told.board?.game ?? moment.game;
	const thoughts = useThoughts(engine);
	const why = useWhy(thoughts.engine, game, moment.voice.you, moment.voice.names);
	const asked = useRemark(why.remark);
	const board = asked.board ?? told.board ?? {game};
	const shown = board.game;

	const onBestMove = useCallback(
		(moves: Moves) => dispatch({type: 'best-move', moves}),
		[dispatch],
	);
	const playing = useBestLine(thoughts.engine, game.rules, state.bestFrom, onBestMove);
	const isOpen = shown.outcome === 'open';
	const known = isOnGame(moment.variations) ? moment.review[moment.variations.at] : undefined;
	// The review only glanced at each move, so its guesses are worth a longer look.
	const isKnown = shown.moves.join() === moment.game.moves.join() && !known?.scores.some(isGuess);
	const knownScores = isKnown ? known?.scores : undefined;
	const wantsScores = state.showsValues && isOpen;
	const thinksOn = wantsScores && !knownScores && !abilitiesOf(shown.rules).isExact;
	const {isOnTop} = useNavigation();
	// What the coach has said, or is playing out, must not go stale.
	const isPaused = state.hasStoppedThinking || !isOnTop || why.next === 'hide' || state.bestFrom;
	const thinking = useThinking(engine, thoughts, thinksOn && !isPaused ? shown : undefined);
	const settled = knownScores ?? thoughts.about(shown);
	const scoring = useScores(
		engine,
		wantsScores && !settled && !thinking.isThinking ? shown : undefined,
	);
	const scores = settled ?? scoring.value ?? [];
	const hints = wantsScores ? hintsFrom(shown, scores) : undefined;
	const cursor = useCursor(shown, state.isAiming, column =>
		dispatch({type: 'visit', moves: [...shown.moves, column]}),
	);

	// Among the player's own lines, the arrows that would play the numbered discs switch lines.
	const isSwitching =
		!state.focus &&
		!!moment.remark?.line &&
		told.step === 0 &&
		sideLines(moment.variations).length > 0;
	return {
		view: {...board, cursor: cursor.cursor},
		hasStepped: told.step > 0,
		why,
		hints,
		ranking: thinksOn ? {game: shown, scores, isThinking: thinking.isThinking} : undefined,
		cursor,
		task: [...moment.tasks, why.task, playing, thinking].find(task => task.failure) ?? scoring,
		keys: [
			...(cursor.cursor ? bind(cursorKeys, cursor) : []),
			...(why.remark ? asked.keys : isSwitching ? [] : told.keys),
		],
	};
}
