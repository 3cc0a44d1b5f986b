import type {MenuItem, MenuItems} from '../../kit/menu/use-menu.js';
import {useView} from '../../runtime/view.js';

/** The last items of a game's menus. */
export function useExits(onLeave: (() => void) | undefined): MenuItems {
	const {terminal} = useView();
	return [
		onLeave && {label: 'Leave this game', shortLabel: 'Leave', onChoose: onLeave},
		{label: 'Quit', onChoose: terminal.quit},
	];
}

export function reviewItem(onChoose: () => void): MenuItem {
	return {label: 'Review this game', shortLabel: 'Review', onChoose};
}
