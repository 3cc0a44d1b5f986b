import {useMemo, useState} from 'react';
import {afterMoves} from '../../../coach/best-line.js';
import type {Remark} from '../../../coach/remark.js';
import type {ProvingEngine} from '../../../engine/prover.js';
import {moverOf} from '../../../rules/game.js';
import type {Attempt} from '../../../study/practice/attempt.js';
import {
	askAgain,
	type Exercise,
	showAnswer,
	startTrial,
	type Trial,
	tryMove,
} from '../../../study/trial.js';
import type {BoardView} from '../../kit/board/pieces.js';
import {withOffer} from '../../kit/coach/use-keeping.js';
import {useRemark} from '../../kit/coach/use-remark.js';
import {useWhy} from '../../kit/coach/use-why.js';
import {useCursor} from '../../kit/use-cursor.js';
import {describeFailure, type Task, useTask} from '../../kit/use-task.js';
import {type BoundKey, bind} from '../../shell/bindings.js';
import {trialKeys} from './keys.js';
import {useHelpQuestion} from './use-help-question.js';

export type TrialOptions = {
	/** A move to try at once. */
	readonly firstTry?: number | undefined;
	/** Called after each move is judged, and when the answer is shown. */
	readonly onChange?: ((trial: Trial) => void) | undefined;
	readonly onNudge?: (() => void) | undefined;
	readonly costOfHelp?: Attempt['costOfHelp'];
};

export type TrialView = {
	readonly trial: Trial;
	readonly board: BoardView;
	/** What the coach says now, if anything. */
	readonly text: string | undefined;
	readonly problem: string | undefined;
	readonly keys: readonly BoundKey[];
};

/** The coach explains a move on the board before it. Once it is played, show the board after. */
function remarkOf({status, board, remark}: Trial): Remark | undefined {
	if (status !== 'solved' || !remark) return remark;
	const marks = remark.marks.filter(
		({cell, kind}) => kind === 'line' || board.cells[cell] === undefined,
	);
	return remark.plan ? {...remark, marks} : {...remark, board, marks, line: remark.line?.slice(1)};
}

/** Runs one exercise. For another, give the screen a new `key`. */
export function useTrial(
	engine: ProvingEngine,
	exercise: Exercise,
	{firstTry, onChange, onNudge, costOfHelp}: TrialOptions = {},
): TrialView {
	const [state, setState] = useState<{trial: Trial; pending?: number | 'answer' | undefined}>({
		trial: startTrial(exercise),
		pending: firstTry,
	});
	const {trial, pending} = state;

	// biome-ignore lint/correctness/useExhaustiveDependencies: a new callback must not judge again.
	const work = useMemo((): Task<never> | undefined => {
		if (pending === undefined) return undefined;
		return async signal => {
			const next = await (pending === 'answer'
				? showAnswer(engine, trial, {signal})
				: tryMove(engine, trial, pending, {signal}));
			signal.throwIfAborted();
			setState({trial: next});
			onChange?.(next);
		};
	}, [engine, trial, pending]);
	const judging = useTask(work);

	const isAsking = trial.status === 'asking' && pending === undefined;
	const why = useWhy(engine, trial.board, moverOf(exercise.board));
	const cursor = useCursor(trial.board, isAsking, column => {
		why.hide();
		setState({trial: askAgain(trial), pending: column});
	});
	const said = useMemo(() => remarkOf(trial), [trial]);
	const clue = why.remark && (exercise.guide?.clue?.(trial.board) ?? why.remark);
	const remark = pending === undefined ? (isAsking && clue) || said : undefined;
	const shown = useRemark(remark);
	const tried = useMemo(
		() => afterMoves(trial.board, typeof pending === 'number' ? [pending] : []),
		[trial, pending],
	);

	const task = judging.failure ? judging : why.task;
	const takeHelp = useHelpQuestion(costOfHelp);
	const own = bind(trialKeys, {
		...cursor,
		task,
		status: pending === undefined ? trial.status : undefined,
		hasNudged: why.next !== 'why',
		again: (): void => setState({trial: askAgain(trial)}),
		nudge: () =>
			takeHelp('nudge', () => {
				setState({trial: askAgain(trial)});
				why.ask();
				onNudge?.();
			}),
		giveUp: () =>
			takeHelp('answer', () => {
				why.hide();
				setState({trial, pending: 'answer'});
			}),
	});

	// A plan starts from the board before the move, but the player's disc should stay where it fell.
	const played = trial.status === 'solved' && remark?.plan ? {game: trial.board, ghosts: []} : {};
	return {
		trial,
		board: {...(shown.board ?? {game: tried}), ...played, cursor: cursor.cursor},
		text: pending === undefined ? remark && withOffer(remark) : 'Thinking...',
		problem: describeFailure(task) ?? cursor.refusal,
		keys: [...own, ...shown.keys],
	};
}
