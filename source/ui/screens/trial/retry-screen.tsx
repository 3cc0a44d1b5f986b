import type {ReactElement} from 'react';
import type {Reason} from '../../../coach/reason.js';
import type {ProvingEngine} from '../../../engine/prover.js';
import type {Trial} from '../../../study/trial.js';
import {type Binding, bind} from '../../shell/bindings.js';
import {useNavigation} from '../../shell/navigation.js';
import {TrialScreen} from './trial-screen.js';

type Props = {
	readonly engine: ProvingEngine;
	/** What was wrong with the move that was played. */
	readonly reason: Reason;
	readonly firstTry: number | undefined;
	readonly onChange: (trial: Trial) => void;
};

const doneKey: Binding<() => void> = {
	keys: ['enter', ' '],
	help: 'go back to the review',
	label: 'done',
	run: close => close(),
};

function describeGoal({ply: {mistake, before}}: Reason): string {
	if (mistake) return `Find a move that lets you force a ${before}.`;
	return before === 'loss' ? 'Find a move that lets you last longer.' : 'Find a better move.';
}

/** Another go at one move of a game. */
export function RetryScreen({engine, reason, firstTry, onChange}: Props): ReactElement {
	const {close} = useNavigation();
	return (
		<TrialScreen
			{...{engine, firstTry, onChange}}
			exercise={{board: reason.board, answers: reason.better}}
			titles={{asking: `Move ${reason.board.moves.length + 1}`, solved: 'Yes!'}}
			prompt={describeGoal(reason)}
			keysAtEnd={() => bind([doneKey], () => close?.())}
		/>
	);
}
