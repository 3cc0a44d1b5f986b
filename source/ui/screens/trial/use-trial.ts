import {useLayoutEffect, useMemo, useState} from 'react';
import {afterMoves} from '../../../coach/best-line.js';
import type {Remark} from '../../../coach/remark.js';
import {type Action, type Attempt, act, type Work} from '../../../study/attempt.js';
import {describeArising} from '../../../study/playing-out.js';
import {askAgain, startTrial, type Trial} from '../../../study/trial.js';
import type {BoardView} from '../../kit/board/pieces.js';
import {withOffer} from '../../kit/coach/use-keeping.js';
import {useRemark} from '../../kit/coach/use-remark.js';
import {useCursor} from '../../kit/use-cursor.js';
import {describeFailure, type Task, useTask} from '../../kit/use-task.js';
import {type BoundKey, bind} from '../../shell/bindings.js';
import {useNavigation} from '../../shell/navigation.js';
import {useServices} from '../../shell/services.js';
import {trialKeys} from './keys.js';
import {useReplay} from './use-replay.js';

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

type State = {
	readonly trial: Trial;
	readonly pending?: {readonly action: Action; readonly work: Work};
};

/** Runs one exercise. For another, give the screen a new `key`. `firstTry` is a move to try at once. */
export function useTrial(attempt: Attempt, firstTry?: number): TrialView {
	const {engine} = useServices();
	const {open, uncover} = useNavigation();
	const [{trial, pending}, setState] = useState<State>(() => ({
		trial: startTrial(attempt.exercise),
	}));

	const {board: start, isReplayed = false} = attempt.exercise;
	const replay = useReplay(start, isReplayed);

	function take(action: Action): void {
		replay.skip();
		const begin = (work: Work): void => setState({trial: askAgain(trial), pending: {action, work}});
		const acted = act(engine, attempt, trial, action);
		if (acted.ok) return void begin(acted.value);
		const {title, cost, yes, work} = acted.reason;
		function onYes(): void {
			uncover();
			begin(work);
		}

		const items = [
			{label: 'No, keep trying', onChoose: uncover},
			{label: yes, onChoose: onYes},
		];
		open('question', {title, passages: [{text: cost}], items});
	}

	// biome-ignore lint/correctness/useExhaustiveDependencies: it is only ever the first.
	useLayoutEffect(() => (firstTry === undefined ? undefined : take(firstTry)), []);
	const task = useTask(
		useMemo((): Task<never> | undefined => {
			if (!pending) return undefined;
			return async signal => {
				const next = await pending.work({signal});
				if (!signal.aborted) setState({trial: next});
			};
		}, [pending]),
	);

	// The player need not wait for a clue.
	const isBusy = pending !== undefined && pending.action !== 'clue';
	const cursor = useCursor(trial.board, trial.status === 'asking' && !isBusy, take);
	const said = useMemo(() => trial.clue ?? remarkOf(trial), [trial]);
	const remark = pending ? undefined : said;
	const shown = useRemark(remark);
	const tried = useMemo(
		() => afterMoves(trial.board, typeof pending?.action === 'number' ? [pending.action] : []),
		[trial, pending],
	);
	const again = (): void => setState({trial: askAgain(trial)});
	const slip = trial.status === 'wrong' ? attempt.findSlip?.() : undefined;
	function takeBack(): void {
		slip?.();
		again();
	}

	const own = bind(trialKeys, {
		...cursor,
		task,
		status: isBusy ? undefined : trial.status,
		hasClue: trial.clue !== undefined || pending?.action === 'clue',
		again,
		takeBack: slip && takeBack,
		skip: replay.game && replay.skip,
		takeHelp: take,
	});

	if (replay.game) {
		return {
			trial,
			board: {game: replay.game},
			text: describeArising(replay.game),
			problem: undefined,
			keys: own,
		};
	}

	const isUntold =
		isReplayed && !replay.isPlayed && trial.board === start && trial.status === 'asking';
	const words = [
		isUntold && describeArising(start),
		remark && withOffer(remark),
		slip && 'If that was a slip, press u.',
	];
	// A plan starts from the board before the move, but the player's disc should stay where it fell.
	const played = trial.status === 'solved' && remark?.plan ? {game: trial.board, ghosts: []} : {};
	return {
		trial,
		board: {...(shown.board ?? {game: tried}), ...played, cursor: cursor.cursor},
		text: pending ? 'Thinking...' : remark && words.filter(Boolean).join(' '),
		problem: describeFailure(task) ?? cursor.refusal,
		keys: [...own, ...shown.keys],
	};
}
