import {type ReactElement, useEffect} from 'react';
import {moverOf} from '../../../rules/game.js';
import type {Rules} from '../../../rules/rules.js';
import type {ExerciseTask} from '../../../study/programme.js';
import {isOver, type Trial} from '../../../study/trial.js';
import {wrap} from '../../../text/fit.js';
import {
	type CoachLayout,
	CoachStage,
	useCoachLayout,
	type Words,
} from '../../kit/coach/coach-stage.js';
import {aboutMarks} from '../../kit/coach/words.js';
import {panelWidth} from '../../kit/layout.js';
import {statusOf} from '../../kit/match/status.js';
import {Styled} from '../../kit/text.js';
import {useView} from '../../runtime/view.js';
import type {BoundKey} from '../../shell/bindings.js';
import {useNavigation} from '../../shell/navigation.js';
import {useGuard} from '../../shell/use-bindings.js';
import {useKeys} from '../../shell/use-keys.js';
import {useNews} from '../../shell/use-news.js';
import {hintsBeside, withReadingKeys} from './reading.js';
import {useTrial} from './use-trial.js';

type Props = {
	readonly task: ExerciseTask;
	/** A move to try at once. */
	readonly firstTry?: number | undefined;
	readonly keysAtEnd: (trial: Trial) => readonly BoundKey[];
	/** For an exercise that ends with nothing to read. */
	readonly onQuietEnd?: () => void;
	readonly onBack?: () => void;
};

/** Milliseconds: long enough to see one's own disc land. */
const quietPause: number = 500;

/** What follows the words has rows of its own if the panel has them to spare, and else runs on. */
function useAfterword(
	rules: Rules,
	words: Words,
	sentences: readonly string[],
): {coach: CoachLayout; after: string[]} {
	const apart = useCoachLayout(rules, words);
	const together = useCoachLayout(rules, {...words, text: [words.text, ...sentences].join(' ')});
	const after = sentences.flatMap(sentence => wrap(sentence, panelWidth));
	const hasRoom = after.length > 0 && apart.spareRows > after.length;
	return hasRoom ? {coach: apart, after: [' ', ...after]} : {coach: together, after: []};
}

/** One exercise, on the board. For another, give it a new `key`. */
export function TrialScreen({task, firstTry, keysAtEnd, onQuietEnd, onBack}: Props): ReactElement {
	const {exercise, goal, note, about, praise = 'Solved'} = task;
	const {theme} = useView();
	const {warning} = useNews();
	const {rules} = exercise.board;
	const {trial, board, text, problem, ...view} = useTrial(task, firstTry);
	const titles = {asking: task.title, solved: praise, wrong: 'Not that one', shown: 'The answer'};
	const title = trial.title ?? titles[trial.status];
	const {coach, after} = useAfterword(
		rules,
		{
			title: warning ? undefined : title,
			text: problem ?? warning ?? text ?? exercise.prompt,
			note: note === title ? undefined : note,
		},
		(isOver(trial) && task.describeEnd?.()) || [],
	);
	useGuard(isOver(trial));
	// It may have come unasked, just as the player pressed Enter to go on.
	useGuard(exercise.isReplayed ?? false);
	const isLeaving = useNavigation().isOnTop && trial.isQuiet;
	useEffect(() => {
		const timer = isLeaving ? setTimeout(() => onQuietEnd?.(), quietPause) : undefined;
		return (): void => clearTimeout(timer);
	}, [isLeaving, onQuietEnd]);
	const own = [...(isOver(trial) ? keysAtEnd(trial) : []), ...view.keys];
	const keys = useKeys(withReadingKeys(coach, own), {
		about: () => ({paragraphs: [...(about ? [about] : []), aboutMarks(theme, rules)]}),
		onBack,
		occasion: trial.board.moves.length,
	});
	const isAiming = goal && trial.status === 'asking';
	const status = isAiming ? {text: goal, colour: moverOf(exercise.board)} : statusOf(board);
	return (
		<CoachStage {...{coach, board, status}} keys={hintsBeside(coach, keys)}>
			{after.length > 0 && <Styled color="muted">{after.join('\n')}</Styled>}
		</CoachStage>
	);
}
