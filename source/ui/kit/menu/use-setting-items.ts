import {
	allSettings,
	type Setting,
	type SettingName,
	type SettingsMenu,
} from '../../../match/settings.js';
import {safeName} from '../../../text/names.js';
import {useView} from '../../runtime/view.js';
import {useNavigation} from '../../shell/navigation.js';
import {cycle, type MenuItem} from './use-menu.js';

const longestTyped: number = 40;

/** A row for each setting that this menu has. */
export function useSettingItems(menu: SettingsMenu): MenuItem[] {
	const {settings, changeSettings, terminal} = useView();
	const {open, uncover} = useNavigation();

	function itemOf([name, setting]: readonly [SettingName, Setting]): MenuItem {
		const [{label}, now] = [setting, settings[name]];
		if ('values' in setting) {
			return {
				label,
				value: typeof now === 'boolean' ? (now ? 'on' : 'off') : String(now),
				onChoose: step => changeSettings({[name]: cycle(setting.values, now, step)}),
			};
		}

		const {read, ask, refuse} = setting.typed;
		function onSend(text: string): string | undefined {
			if (read(text) === undefined) return refuse(text);
			changeSettings({[name]: read(text)});
			uncover();
			return undefined;
		}

		const tidy = (text: string): string => safeName(text).slice(0, longestTyped);
		const question = {title: label, question: ask(now), verb: 'choose', tidy, onSend};
		return {label, onChoose: () => open('typed-answer', question)};
	}

	return allSettings
		.filter(([name, {menus}]) => menus.includes(menu) && (name !== 'mouse' || terminal.hasMouse))
		.map(itemOf);
}
