import type {ReactElement} from 'react';
import {freshSnapshot} from '../../../match/match.js';
import {levelNames} from '../../../rules/players.js';
import {capitalise} from '../../../text/words.js';
import {useNavigation} from '../../shell/navigation.js';
import type {OpenChallenge, Visit} from '../../visit.js';
import {QuestionScreen} from '../question/question-screen.js';
import {nameIn} from '../sign-in/sign-in-screen.js';
import {TypedAnswerScreen} from '../typed-answer/typed-answer-screen.js';
import {paceNames} from '../waiting/pace.js';

type Props = {readonly visit: Visit};

export function LevelQuestion({visit}: Props): ReactElement {
	return (
		<QuestionScreen
			title="Play the computer"
			passages={[{text: 'How strong should it be?'}]}
			items={levelNames.map(level => ({
				label: capitalise(level),
				onChoose: (): void => visit.playComputer(freshSnapshot({red: 'human', yellow: level})),
			}))}
		/>
	);
}

export function ChallengeQuestion({visit}: Props): ReactElement {
	const {close} = useNavigation();
	function challenge(name: string): string | undefined {
		const problem = visit.challenge(name);
		// If a limit has refused it, the lobby says so.
		if (!problem) close?.();
		return problem;
	}

	return (
		<TypedAnswerScreen
			title="Challenge by name"
			question="Who do you want to play? They need not be here now."
			verb="challenge"
			tidy={nameIn}
			onSend={challenge}
		/>
	);
}

export function AnswerQuestion({
	visit,
	challenge,
}: Props & {challenge: OpenChallenge}): ReactElement {
	const {close} = useNavigation();
	const {id, name, pace} = challenge;
	const answering = (answer: (id: string) => void) => (): void => {
		close?.();
		answer(id);
	};
	return (
		<QuestionScreen
			title={`${name} challenges you`}
			passages={[{text: `The pace is ${paceNames[pace]}. You would be Yellow.`}]}
			items={[
				{label: 'Accept', onChoose: answering(visit.enter)},
				{label: 'Decline', onChoose: answering(visit.decline)},
			]}
		/>
	);
}
