import type {MenuItem} from '../../kit/menu/use-menu.js';
import {useView} from '../../runtime/view.js';

export function useBellItem(): MenuItem {
	const {settings, changeSettings} = useView();
	return {
		label: 'Bell',
		value: settings.bell ? 'on' : 'off',
		onChoose: (): void => changeSettings({bell: !settings.bell}),
	};
}
