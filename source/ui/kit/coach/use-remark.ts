import {useMemo, useState} from 'react';
import {afterMoves} from '../../../coach/best-line.js';
import {openingOf} from '../../../coach/plan.js';
import type {Remark} from '../../../coach/remark.js';
import type {Moves} from '../../../rules/game.js';
import {landingCell} from '../../../rules/threats.js';
import {type Binding, type BoundKey, bind} from '../../shell/bindings.js';
import {backKey} from '../../shell/common-keys.js';
import {useNavigation} from '../../shell/navigation.js';
import type {BoardView} from '../board/pieces.js';

type Controls = {
	readonly remark: Remark | undefined;
	readonly step: number;
	readonly goTo: (step: number) => void;
	readonly showPlan: () => void;
};

const stepsIn = (remark: Remark | undefined): number => remark?.line?.length ?? 0;

export const remarkKeys: readonly Binding<Controls>[] = [
	{
		keys: ['up', 'down'],
		help: 'play the numbered discs, one by one',
		label: 'play it',
		when: ({remark}) => stepsIn(remark) > 0,
		run: ({remark, step, goTo}, key) =>
			goTo(key === 'up' ? Math.max(0, step - 1) : Math.min(stepsIn(remark), step + 1)),
	},
	{
		keys: ['d'],
		help: 'see the plan, and test it by playing the other side',
		label: ({remark}) => (remark?.plan?.kind === 'ruled' ? 'plan' : 'play it out'),
		when: ({remark}) => remark?.plan !== undefined,
		run: ({showPlan}) => showPlan(),
	},
];

/** How a plan starts, if it starts here. A single move that has a mark of its own needs no number. */
function openingIn({board, marks, plan}: Remark): Moves {
	if (plan?.start.moves.length !== board.moves.length) return [];
	const moves = plan.kind === 'ruled' ? openingOf(plan) : plan.line.slice(0, 1);
	const first = landingCell(board, moves[0] ?? 0);
	const isMarked = marks.some(({cell, kind}) => cell === first && kind !== 'line');
	return moves.length === 1 && isMarked ? [] : moves;
}

export type ShownRemark = {
	/** Undefined with no remark. */
	readonly board: BoardView | undefined;
	/** How many of the numbered discs have been played. */
	readonly step: number;
	readonly keys: readonly BoundKey[];
};

/** A remark's board, with the keys that step through its sequence or show its plan. */
export function useRemark(remark: Remark | undefined): ShownRemark {
	const {open} = useNavigation();
	const subject = remark && `${remark.board.moves} ${remark.text}`;
	const [stepped, setStepped] = useState({subject, step: 0});
	if (stepped.subject !== subject) setStepped({subject, step: 0});
	const step = stepped.subject === subject ? stepped.step : 0;

	const board = useMemo((): BoardView | undefined => {
		if (!remark) return undefined;
		const {line = [], marks} = remark;
		if (remark.plan) return {game: remark.board, marks, ghosts: openingIn(remark)};
		const game = afterMoves(remark.board, line.slice(0, step));
		return {game, marks: step === 0 ? marks : [], ghosts: line.slice(step), firstGhost: step + 1};
	}, [remark, step]);

	const rewind = step > 0 ? bind([backKey], () => setStepped({subject, step: 0})) : [];
	const keys = bind(remarkKeys, {
		remark,
		step,
		goTo: (to: number): void => setStepped({subject, step: to}),
		showPlan: (): void => remark?.plan && open('plan', {plan: remark.plan}),
	});
	return {board, step, keys: [...keys, ...rewind]};
}
