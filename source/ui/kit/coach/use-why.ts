import {useMemo, useState} from 'react';
import type {Remark} from '../../../coach/remark.js';
import type {ProvingEngine} from '../../../engine/prover.js';
import type {Names} from '../../../match/names.js';
import {formatRecord} from '../../../notation/moves.js';
import type {Game} from '../../../rules/game.js';
import type {Colour} from '../../../rules/players.js';
import {type Task, type TaskState, useTask} from '../use-task.js';

export type Why = {
	readonly remark: Remark | undefined;
	/** What asking will bring next. */
	readonly next: 'why' | 'answer' | 'hide';
	readonly ask: () => void;
	readonly hide: () => void;
	readonly task: TaskState<Remark>;
};

const steps = ['why', 'answer', 'hide'] as const;

/** A nudge at the first asking, and the answer at the second. A new board starts again. */
export function useWhy(
	engine: ProvingEngine,
	game: Game,
	you: Colour | undefined,
	names?: Names,
): Why {
	const position = `${game.first} ${formatRecord(game)}`;
	const [asked, setAsked] = useState({position, times: 0});
	if (asked.times > 0 && asked.position !== position) setAsked({position, times: 0});
	const times = asked.position === position ? asked.times : 0;

	// biome-ignore lint/correctness/useExhaustiveDependencies: the position stands for the game.
	const work = useMemo((): Task<Remark> | undefined => {
		if (times === 0) return undefined;
		return async (signal, onRemark) => {
			// The coach loads when it is first asked, so that it costs the game's start nothing.
			const {tellWhy} = await import('../../../play/why.js');
			await tellWhy(engine, game, {wantsAnswer: times > 1, voice: {you, names}, signal, onRemark});
		};
	}, [engine, position, you, times]);
	const task = useTask(work);

	return {
		remark: task.value,
		next: steps[times] ?? 'why',
		ask: (): void => setAsked({position, times: (times + 1) % steps.length}),
		hide: (): void => setAsked({position, times: 0}),
		task,
	};
}
