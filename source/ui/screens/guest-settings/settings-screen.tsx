import type {ReactElement} from 'react';
import {themeNames} from '../../../match/settings.js';
import {cycle} from '../../kit/menu/use-menu.js';
import {useView} from '../../runtime/view.js';
import {QuestionScreen} from '../question/question-screen.js';
import {useBellItem} from './bell-item.js';

export function GuestSettingsScreen(): ReactElement {
	const {settings, changeSettings} = useView();
	const {theme, animation} = settings;
	return (
		<QuestionScreen
			title="Settings"
			passages={[{text: 'The bell rings when a friend arrives or has moved.'}]}
			items={[
				useBellItem(),
				{
					label: 'Theme',
					value: theme,
					onChoose: step => changeSettings({theme: cycle(themeNames, theme, step)}),
				},
				{
					label: 'Animation',
					value: animation ? 'on' : 'off',
					onChoose: () => changeSettings({animation: !animation}),
				},
			]}
		/>
	);
}
