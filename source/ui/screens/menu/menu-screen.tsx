import type {ReactElement} from 'react';
import {MenuStage} from '../../kit/match/menu-stage.js';
import {useMenu} from '../../kit/menu/use-menu.js';
import {useSettingItems} from '../../kit/menu/use-setting-items.js';
import {useWatched} from '../../runtime/view.js';
import {type Binding, bind} from '../../shell/bindings.js';
import {useNavigation} from '../../shell/navigation.js';
import type {ScreenProps} from '../../shell/routes.js';
import {useKeys} from '../../shell/use-keys.js';

type Props = ScreenProps['menu'];

const closeKey: Binding<() => void> = {keys: ['m'], help: 'close the menu', run: close => close()};

export function MenuScreen({
	table,
	viewer,
	note,
	settings,
	actions = [],
	exits,
}: Props): ReactElement {
	const match = useWatched(table);
	const {close} = useNavigation();
	const onClose = (): void => close?.();
	const menu = useMenu([
		{label: 'Continue', onChoose: onClose},
		...actions,
		...useSettingItems(settings),
		...exits,
	]);
	const keys = useKeys([...menu.keys, ...bind([closeKey], onClose)]);
	return <MenuStage title="Menu" {...{match, viewer, note, menu, keys}} />;
}
