import type {ReactElement} from 'react';
import {levelNames} from '../../../rules/players.js';
import {capitalise} from '../../../text/words.js';
import {useView} from '../../runtime/view.js';
import {useNavigation} from '../../shell/navigation.js';
import type {LobbyScene, Visit} from '../../visit.js';
import {QuestionScreen} from '../question/question-screen.js';

type Props = {readonly visit: Visit; readonly scene: LobbyScene};

export function LobbyScreen({visit, scene}: Props): ReactElement {
	const {terminal} = useView();
	const {open} = useNavigation();
	const levels = (
		<QuestionScreen
			title="Play the computer"
			passages={[{text: 'How strong should it be?'}]}
			items={levelNames.map(level => ({
				label: capitalise(level),
				onChoose: (): void => visit.playComputer(level),
			}))}
		/>
	);

	return (
		<QuestionScreen
			title="Connect Four"
			passages={[
				scene.problem ? {text: scene.problem, bold: true} : {text: `Welcome, ${scene.name}.`},
			]}
			items={[
				{label: 'Invite a friend', onChoose: visit.invite},
				{label: 'Join with a code', onChoose: visit.askForCode},
				{label: 'Play the computer', onChoose: (): void => open(levels)},
				{label: 'Quit', onChoose: terminal.quit},
			]}
		/>
	);
}
