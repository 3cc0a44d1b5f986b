import {type ReactElement, useState} from 'react';
import {levelNames} from '../../rules/players.js';
import {capitalise} from '../../text/words.js';
import {strong} from '../kit/theme/theme.js';
import {Choice} from './choice.js';
import type {LobbyScene, ScreenProps} from './scene.js';

export function Lobby({scene, visit, onQuit}: ScreenProps<LobbyScene>): ReactElement {
	const [isChoosingLevel, setChoosingLevel] = useState(false);
	if (isChoosingLevel) {
		return (
			<Choice
				key="level"
				title="Play the computer"
				paragraphs={[{text: 'How strong should it be?'}]}
				items={levelNames.map(level => ({
					label: capitalise(level),
					onChoose: (): void => visit.playComputer(level),
				}))}
				onBack={() => setChoosingLevel(false)}
				onQuit={onQuit}
			/>
		);
	}

	return (
		<Choice
			title="Connect Four"
			paragraphs={[
				scene.problem ? {text: scene.problem, style: strong} : {text: `Welcome, ${scene.name}.`},
			]}
			items={[
				{label: 'Invite a friend', onChoose: visit.invite},
				{label: 'Join with a code', onChoose: visit.askForCode},
				{label: 'Play the computer', onChoose: (): void => setChoosingLevel(true)},
				{label: 'Quit', onChoose: onQuit},
			]}
			onQuit={onQuit}
		/>
	);
}
