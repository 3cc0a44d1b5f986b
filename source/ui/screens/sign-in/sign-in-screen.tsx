import type {ReactElement} from 'react';
import {guestNameWidth} from '../../../match/limits.js';
import type {SignIn} from '../../../protocol/visit.js';
import {cut, shorten} from '../../../text/fit.js';
import {safeName} from '../../../text/names.js';
import {alternatives} from '../../../text/words.js';
import {type Show, useNavigation} from '../../shell/navigation.js';
import type {ScreenProps} from '../../shell/routes.js';
import {QuestionScreen} from '../question/question-screen.js';
import {codeIn} from '../typed-answer/typed-answer-screen.js';

type Props = {readonly signIn: SignIn};

export const nameIn = (text: string): string => cut(safeName(text), guestNameWidth);

function nameTakenQuestion({name, link, register}: SignIn, open: Show): ScreenProps['question'] {
	const linking = {
		title: 'Link this computer',
		question: `On the computer where you are ${name} already, choose "Link another computer" in the lobby. Then type its code here.`,
		verb: 'link',
		tidy: codeIn,
		onSend: link,
	};
	const naming = {
		title: 'Choose another name',
		question: 'What should others call you? You will be asked only once.',
		verb: 'go on',
		tidy: nameIn,
		onSend: register,
	};
	return {
		title: `The name ${name} is taken`,
		passages: [
			{
				text: `Someone has the name ${name} already. If that is you, you have played here from another computer, or with another SSH key.`,
			},
			{
				text: 'If you have played from this computer before, ssh may have offered the wrong key. Quit, and add: -o IdentitiesOnly=yes -i KEY_FILE',
				color: 'muted',
				isOptional: true,
			},
		],
		items: [
			{label: 'Choose another name', onChoose: () => open('typed-answer', naming)},
			{label: 'It is me: link my key', onChoose: () => open('typed-answer', linking)},
		],
	};
}

/** For a known key under a new name, or a new key under a name that is taken. */
export function SignInScreen({signIn}: Props): ReactElement {
	const {open} = useNavigation();
	const {name, sharers} = signIn;
	const typed = shorten(signIn.userName, 2 * guestNameWidth);
	const nameTaken = nameTakenQuestion(signIn, open);
	if (sharers.length === 0) return <QuestionScreen {...nameTaken} />;

	function beSomeoneNew(): void {
		if (signIn.register(name)) open('question', nameTaken);
	}

	// A stray Enter must not put anyone in another's seat.
	const known = alternatives(sharers.map(sharer => sharer.name));
	return (
		<QuestionScreen
			title={`Are you ${known}?`}
			passages={[
				{
					text: `You connected as ${typed}, but ${known} has played from this computer. You will be asked only once.`,
					isOptional: true,
				},
			]}
			items={[
				{label: `No, I am ${typed}`, onChoose: beSomeoneNew},
				...sharers.map(sharer => ({label: `Yes, I am ${sharer.name}`, onChoose: sharer.confirm})),
			]}
		/>
	);
}
