import {type ReactElement, useRef} from 'react';
import type {ProvingEngine} from '../../../engine/prover.js';
import {moverOf} from '../../../rules/game.js';
import type {Rules} from '../../../rules/rules.js';
import type {Exercise, Trial} from '../../../study/trial.js';
import {wrap} from '../../../text/fit.js';
import {
	type CoachLayout,
	CoachStage,
	useCoachLayout,
	type Words,
} from '../../kit/coach/coach-stage.js';
import {aboutMarks} from '../../kit/coach/words.js';
import {menuGuard} from '../../kit/guard.js';
import {panelWidth} from '../../kit/layout.js';
import {statusOf} from '../../kit/match/status.js';
import {Styled} from '../../kit/text.js';
import {useView} from '../../runtime/view.js';
import type {BoundKey, KeyName} from '../../shell/bindings.js';
import {useKeys} from '../../shell/use-keys.js';
import {hintsBeside, withReadingKeys} from './reading.js';
import {type TrialOptions, useTrial} from './use-trial.js';

type Props = TrialOptions & {
	readonly engine: ProvingEngine;
	readonly exercise: Exercise;
	readonly titles: {readonly asking: string; readonly solved: string};
	/** What to say until the coach has something. */
	readonly prompt: string;
	/** The status, while the player is to move. */
	readonly goal?: string | undefined;
	/** For the status bar, unless the title says the same. */
	readonly note?: string | undefined;
	/** It takes the place of the words. */
	readonly warning?: string | undefined;
	/** Sentences that follow the coach's last words. */
	readonly wordsAtEnd?: () => readonly string[];
	readonly keysAtEnd: (trial: Trial) => readonly BoundKey[];
	readonly about?: string;
	readonly onBack?: () => void;
};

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

function guarded(bound: BoundKey, isTooSoon: () => boolean): BoundKey {
	return {
		...bound,
		run(key: KeyName): void {
			if ((key !== 'enter' && key !== ' ') || !isTooSoon()) bound.run(key);
		},
	};
}

/** One exercise, on the board. For another, give it a new `key`. */
export function TrialScreen(props: Props): ReactElement {
	const {engine, exercise, prompt, goal, note, warning, about, onBack} = props;
	const {theme, keyboard} = useView();
	const {rules} = exercise.board;
	const judgedAt = useRef(0);
	const {trial, board, text, problem, ...view} = useTrial(engine, exercise, {
		...props,
		onChange(judged: Trial): void {
			judgedAt.current = performance.now();
			props.onChange?.(judged);
		},
	});
	const isOver = trial.status === 'solved' || trial.status === 'shown';
	const title =
		trial.title ?? {...props.titles, wrong: 'Not that one', shown: 'The answer'}[trial.status];
	const {coach, after} = useAfterword(
		rules,
		{
			title: warning ? undefined : title,
			text: problem ?? warning ?? text ?? prompt,
			note: note === title ? undefined : note,
		},
		(isOver && props.wordsAtEnd?.()) || [],
	);
	// A doubled Enter must neither skip the explanation nor answer a board that it has just opened.
	const isJustJudged = (): boolean => performance.now() - judgedAt.current < menuGuard;
	const isDoubled = (): boolean => keyboard.sinceSameKey < menuGuard;
	const own = [
		...(isOver ? props.keysAtEnd(trial) : []).map(bound => guarded(bound, isJustJudged)),
		...view.keys.map(bound => guarded(bound, isDoubled)),
	];
	const keys = useKeys(withReadingKeys(coach, own), {
		about: () => ({paragraphs: [...(about ? [about] : []), aboutMarks(theme, rules)]}),
		onBack,
	});
	const isAiming = goal && trial.status === 'asking';
	const status = isAiming ? {text: goal, colour: moverOf(exercise.board)} : statusOf(board);
	return (
		<CoachStage {...{coach, board, status}} keys={hintsBeside(coach, keys)}>
			{after.length > 0 && <Styled color="muted">{after.join('\n')}</Styled>}
		</CoachStage>
	);
}
