import type {ReactElement} from 'react';
import type {Match} from '../../../match/match.js';
import {themeNames} from '../../../match/settings.js';
import type {Viewer} from '../../../match/viewer.js';
import {MenuStage} from '../../kit/match/menu-stage.js';
import {cycle, type MenuItem, type MenuItems, useMenu} from '../../kit/menu/use-menu.js';
import {useView} from '../../runtime/view.js';
import {type Binding, bind} from '../../shell/bindings.js';
import {useNavigation} from '../../shell/navigation.js';
import {useKeys} from '../../shell/use-keys.js';

type Props = {
	readonly match: Match;
	readonly viewer: Viewer;
	/** For the status bar. */
	readonly note?: string | undefined;
	/** What goes above the settings, and what goes below. */
	readonly actions: MenuItems;
	readonly exits: MenuItems;
};

const closeKey: Binding<() => void> = {keys: ['m'], help: 'close the menu', run: close => close()};

export function MenuScreen({match, viewer, note, actions, exits}: Props): ReactElement {
	const {settings, changeSettings} = useView();
	const {close} = useNavigation();
	const onClose = (): void => close?.();
	const toggle = (label: string, name: 'hints' | 'animation'): MenuItem => ({
		label,
		value: settings[name] ? 'on' : 'off',
		onChoose: (): void => changeSettings({[name]: !settings[name]}),
	});
	const menu = useMenu([
		{label: 'Continue', onChoose: onClose},
		...actions,
		viewer.mayHint && toggle('Hints', 'hints'),
		{
			label: 'Theme',
			value: settings.theme,
			onChoose: step => changeSettings({theme: cycle(themeNames, settings.theme, step)}),
		},
		toggle('Animation', 'animation'),
		...exits,
	]);
	const keys = useKeys([...menu.keys, ...bind([closeKey], onClose)]);
	return <MenuStage title="Menu" {...{match, viewer, note, menu, keys}} />;
}
