import type {ReactElement} from 'react';
import {guestNameWidth} from '../../../match/limits.js';
import {cut, shorten} from '../../../text/fit.js';
import {safeName} from '../../../text/names.js';
import {alternatives} from '../../../text/words.js';
import {useNavigation} from '../../shell/navigation.js';
import type {SignIn} from '../../visit.js';
import {QuestionScreen} from '../question/question-screen.js';
import {codeIn, TypedAnswerScreen} from '../typed-answer/typed-answer-screen.js';

type Props = {readonly signIn: SignIn};

export const nameIn = (text: string): string => cut(safeName(text), guestNameWidth);

function NameTaken({signIn}: Props): ReactElement {
	const {open} = useNavigation();
	const {name} = signIn;
	const linking = (
		<TypedAnswerScreen
			title="Link this computer"
			question={`On the computer where you are ${name} already, choose "Link another computer" in the lobby. Then type its code here.`}
			verb="link"
			tidy={codeIn}
			onSend={signIn.link}
		/>
	);
	const naming = (
		<TypedAnswerScreen
			title="Choose another name"
			question="What should others call you? You will be asked only once."
			verb="go on"
			tidy={nameIn}
			onSend={signIn.register}
		/>
	);
	return (
		<QuestionScreen
			title={`The name ${name} is taken`}
			passages={[
				{
					text: `Someone has the name ${name} already. If that is you, you have played here from another computer, or with another SSH key.`,
				},
				{
					text: 'If you have played from this computer before, ssh may have offered the wrong key. Quit, and add: -o IdentitiesOnly=yes -i KEY_FILE',
					color: 'muted',
					isOptional: true,
				},
			]}
			items={[
				{label: 'Choose another name', onChoose: () => open(naming)},
				{label: 'It is me: link my key', onChoose: () => open(linking)},
			]}
		/>
	);
}

/** For a known key under a new name, or a new key under a name that is taken. */
export function SignInScreen({signIn}: Props): ReactElement {
	const {open} = useNavigation();
	const {name, sharers} = signIn;
	const typed = shorten(signIn.userName, 2 * guestNameWidth);
	if (sharers.length === 0) return <NameTaken signIn={signIn} />;

	function beSomeoneNew(): void {
		if (signIn.register(name)) open(<NameTaken signIn={signIn} />);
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
