import type {ReactElement} from 'react';
import {allSettings} from '../../../match/settings.js';
import {useSettingItems} from '../../kit/menu/use-setting-items.js';
import {useView} from '../../runtime/view.js';
import {QuestionScreen} from '../question/question-screen.js';

export function GuestSettingsScreen(): ReactElement {
	const {settings} = useView();
	const passages = allSettings.flatMap(([name, {about}]) =>
		about ? {text: about(settings[name]), isOptional: true} : [],
	);
	return <QuestionScreen title="Settings" passages={passages} items={useSettingItems('lobby')} />;
}
