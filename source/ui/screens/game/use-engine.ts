import {useMemo} from 'react';
import {computerToMove, turnOf} from '../../../match/match.js';
import type {Table} from '../../../match/table.js';
import {type Computer, describeAbsentBot, takeComputerTurn} from '../../../play/computer.js';
import {findHints, type Hints, hintsFrom} from '../../../play/hints.js';
import {type Task, type TaskState, useTask} from '../../kit/use-task.js';
import {useView} from '../../runtime/view.js';
import {useNavigation} from '../../shell/navigation.js';

type EngineWork = {
	/** Undefined unless hints are on and it is a human's turn. */
	readonly hints: Hints | undefined;
	readonly task: TaskState<Hints>;
};

/** Milliseconds: long enough to see one's own disc land before an instant reply. */
const replyPause: number = 450;

/**
 * On the computer's turn the engine moves, and on a human's it may work out hints. The caller
 * follows the table.
 */
export function useEngine(table: Table, computer: Computer, wantsHints: boolean): EngineWork {
	const match = table.getState();
	const {isRunning, isOnTop} = useNavigation();
	const isActive = useView().isVisible && isRunning;
	const isComputersTurn = computerToMove(match) !== undefined;
	const isHinting = wantsHints && isOnTop && !isComputersTurn && turnOf(match) !== undefined;

	// biome-ignore lint/correctness/useExhaustiveDependencies: each position needs its own task.
	const work = useMemo((): Task<Hints> | undefined => {
		if (!isActive || describeAbsentBot(match, computer) || !(isComputersTurn || isHinting))
			return undefined;
		return isComputersTurn
			? signal => takeComputerTurn(table, computer, {signal, pause: replyPause})
			: (signal, onHints) => findHints(table, computer, {signal, onHints}).then(onHints);
	}, [table, computer, isActive, isComputersTurn, isHinting, match.revision]);

	const task = useTask(work);
	return {hints: isHinting ? (task.value ?? hintsFrom(match.game, [])) : undefined, task};
}
