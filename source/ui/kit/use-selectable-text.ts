import {useLayoutEffect} from 'react';
import {useView} from '../runtime/view.js';
import {useIsFocused} from '../shell/navigation.js';

/**
 * Lets the mouse select text, for as long as the screen is on top. The wheel then cannot be told
 * from `↑` and `↓`, so all of them arrive as `k` and `j`, which scroll and never drop a disc.
 * Nothing can be clicked meanwhile.
 */
export function useSelectableText(hasText: boolean = true): void {
	const {terminal} = useView();
	const isSelectable = useIsFocused() && hasText;
	useLayoutEffect(() => {
		if (!isSelectable) return undefined;
		terminal.allowSelecting(true);
		return (): void => terminal.allowSelecting(false);
	}, [terminal, isSelectable]);
}
