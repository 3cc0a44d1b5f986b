import type {ReactElement} from 'react';
import type {Reason} from '../../../coach/reason.js';
import type {ExerciseTask} from '../../../study/programme.js';
import {type Binding, bind} from '../../shell/bindings.js';
import {useNavigation} from '../../shell/navigation.js';
import type {ScreenProps} from '../../shell/routes.js';
import {TrialScreen} from './trial-screen.js';

type Props = ScreenProps['retry'];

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
export function RetryScreen({reason, firstTry, onChange}: Props): ReactElement {
	const {close} = useNavigation();
	const {board, better: answers} = reason;
	const task: ExerciseTask = {
		kind: 'exercise',
		title: `Move ${board.moves.length + 1}`,
		praise: 'Yes!',
		exercise: {board, answers, prompt: describeGoal(reason)},
		onChange,
	};
	return <TrialScreen {...{task, firstTry}} keysAtEnd={() => bind([doneKey], () => close?.())} />;
}
