import {useMemo} from 'react';
import {computerToMove, type Match, turnOf} from '../../match/match.js';
import type {Table} from '../../match/table.js';
import {type Computer, takeComputerTurn} from '../../play/computer.js';
import {findHints, type Hints, hintsFrom} from '../../play/hints.js';
import {type Task, useTask} from '../kit/use-task.js';

export type EngineWork = {
	/** Undefined unless hints are on and it is a human's turn. */
	readonly hints: Hints | undefined;
	readonly failure: string | undefined;
	readonly retry: () => void;
};

type Options = {readonly isActive: boolean; readonly wantsHints: boolean};

/** Milliseconds: long enough to see one's own disc land before an instant reply. */
const replyPause: number = 450;

/** On the computer's turn the engine moves, and on a human's it may work out hints. */
export function useEngine(
	table: Table,
	computer: Computer,
	match: Match,
	{isActive, wantsHints}: Options,
): EngineWork {
	const isComputersTurn = computerToMove(match) !== undefined;
	const isHinting = wantsHints && !isComputersTurn && turnOf(match) !== undefined;

	// biome-ignore lint/correctness/useExhaustiveDependencies: each position needs its own task.
	const task = useMemo((): Task<Hints> | undefined => {
		if (!isActive || !(isComputersTurn || isHinting)) return undefined;
		return isComputersTurn
			? signal => takeComputerTurn(table, computer, {signal, pause: replyPause})
			: (signal, onHints) => findHints(table, computer, {signal, onHints}).then(onHints);
	}, [table, computer, isActive, isComputersTurn, isHinting, match.revision]);

	const {value, failure, retry} = useTask(task);
	return {hints: isHinting ? (value ?? hintsFrom(match.game, [])) : undefined, failure, retry};
}
