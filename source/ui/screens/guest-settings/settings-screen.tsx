import type {ReactElement} from 'react';
import {themeNames} from '../../../match/settings.js';
import {safeName} from '../../../text/names.js';
import {findTimeZone} from '../../../text/time-zones.js';
import {cycle} from '../../kit/menu/use-menu.js';
import {useView} from '../../runtime/view.js';
import {useNavigation} from '../../shell/navigation.js';
import {QuestionScreen} from '../question/question-screen.js';
import {TypedAnswerScreen} from '../typed-answer/typed-answer-screen.js';
import {useBellItem} from './bell-item.js';

const longestZone: number = 40;

function TimeZoneScreen(): ReactElement {
	const {settings, changeSettings} = useView();
	const {close} = useNavigation();
	function choose(typed: string): string | undefined {
		const timeZone = findTimeZone(typed);
		if (!timeZone) return `There is no time zone called ${typed}. Try your capital city.`;
		changeSettings({timeZone});
		close?.();
		return undefined;
	}

	return (
		<TypedAnswerScreen
			title="Change time zone"
			question={`It is now ${settings.timeZone}. Type a large city near you, such as Tokyo or New York.`}
			verb="choose"
			tidy={text => safeName(text).slice(0, longestZone)}
			onSend={choose}
		/>
	);
}

export function GuestSettingsScreen(): ReactElement {
	const {settings, changeSettings} = useView();
	const {open} = useNavigation();
	const {theme, animation} = settings;
	return (
		<QuestionScreen
			title="Settings"
			passages={[
				{text: 'The bell rings when a friend arrives or has moved.', isOptional: true},
				{
					text: `Your dates and your daily puzzle go by the time in ${settings.timeZone}.`,
					isOptional: true,
				},
			]}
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
				{label: 'Change time zone', onChoose: () => open(<TimeZoneScreen />)},
			]}
		/>
	);
}
