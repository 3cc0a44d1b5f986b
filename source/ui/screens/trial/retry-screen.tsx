import type {ReactElement} from 'react';
import type {Reason} from '../../../coach/reason.js';
import type {ProvingEngine} from '../../../engine/prover.js';
import {colourNames} from '../../../rules/players.js';
import type {Trial} from '../../../study/trial.js';
import {CoachStage, useCoachLayout} from '../../kit/coach/coach-stage.js';
import {aboutMarks} from '../../kit/coach/words.js';
import {statusOf} from '../../kit/match/status.js';
import {useView} from '../../runtime/view.js';
import {type Binding, bind} from '../../shell/bindings.js';
import {useNavigation} from '../../shell/navigation.js';
import {useKeys} from '../../shell/use-keys.js';
import {useTrial} from './use-trial.js';

type Props = {
	readonly engine: ProvingEngine;
	/** What was wrong with the move that was played. */
	readonly reason: Reason;
	readonly firstTry: number | undefined;
	readonly onChange: (trial: Trial) => void;
};

const titles = {asking: undefined, wrong: 'No', solved: 'Yes!', shown: 'The answer'} as const;

const doneKey: Binding<() => void> = {
	keys: ['enter', ' '],
	help: 'go back to the review',
	label: 'done',
	run: close => close(),
};

function describeGoal({ply: {mover, mistake, before}}: Reason): string {
	const name = colourNames[mover];
	if (mistake) return `Find a move that keeps ${name}'s ${before}.`;
	return before === 'loss'
		? `Find a move that holds out longer for ${name}.`
		: 'Find a better move.';
}

/** Another go at one move of a game. */
export function RetryScreen({engine, reason, firstTry, onChange}: Props): ReactElement {
	const {theme} = useView();
	const {close} = useNavigation();
	const exercise = {board: reason.board, answers: reason.better};
	const {trial, board, text, problem, ...view} = useTrial(engine, exercise, {firstTry, onChange});
	const coach = useCoachLayout({
		title: titles[trial.status] ?? `Move ${trial.board.moves.length + 1}`,
		text: problem ?? text ?? describeGoal(reason),
	});
	const isOver = trial.status === 'solved' || trial.status === 'shown';
	const keys = useKeys(
		[...coach.keys, ...view.keys, ...(isOver ? bind([doneKey], () => close?.()) : [])],
		{about: () => ({paragraphs: [aboutMarks(theme)]})},
	);
	return <CoachStage {...{coach, board, keys}} status={statusOf(board)} />;
}
