import type {ReactElement} from 'react';
import {abilitiesOf} from '../../../engine/abilities.js';
import {freshSnapshot} from '../../../match/match.js';
import {nameIfOther} from '../../../notation/rules-name.js';
import {newGame} from '../../../rules/game.js';
import {capitalise} from '../../../text/words.js';
import {describeBoard} from '../../kit/menu/use-board-items.js';
import {useNavigation} from '../../shell/navigation.js';
import type {OpenChallenge, Visit} from '../../visit.js';
import {QuestionScreen} from '../question/question-screen.js';
import {nameIn} from '../sign-in/sign-in-screen.js';
import {TypedAnswerScreen} from '../typed-answer/typed-answer-screen.js';
import {paceNames} from '../waiting/pace.js';

type Props = {readonly visit: Visit};

export function LevelQuestion({visit}: Props): ReactElement {
	const rules = visit.board.getState();
	return (
		<QuestionScreen
			title="Play the computer"
			passages={[{text: 'How strong should it be?'}]}
			items={abilitiesOf(rules).levels.map(level => ({
				label: capitalise(level),
				onChoose: (): void =>
					visit.playComputer(freshSnapshot({red: 'human', yellow: level}, newGame({rules}))),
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
	const {id, name, pace, rules, isPersonal} = challenge;
	const answering = (answer: (id: string) => void) => (): void => {
		close?.();
		answer(id);
	};
	return (
		<QuestionScreen
			title={isPersonal ? `${name} challenges you` : `Play ${name}?`}
			passages={[
				nameIfOther(rules) !== undefined && {text: describeBoard(rules)},
				{
					text: `${pace === 'no-clock' ? 'There is no clock' : `You each get ${paceNames[pace]}`}. You would be Yellow.`,
				},
			]}
			items={[
				{label: 'Accept', onChoose: answering(visit.enter)},
				isPersonal
					? {label: 'Decline', onChoose: answering(visit.decline)}
					: {label: 'Back', onChoose: () => close?.()},
			]}
		/>
	);
}
