import {type ReactElement, useState} from 'react';
import {createTable} from '../../../match/table.js';
import {keyboardViewer} from '../../../match/viewer.js';
import type {MenuItems} from '../../kit/menu/use-menu.js';
import {useView} from '../../runtime/view.js';
import {useNavigation} from '../../shell/navigation.js';
import type {ScreenProps} from '../../shell/routes.js';
import {GameScreen} from '../game/game-screen.js';

type Props = ScreenProps['play-out'];

/** A game on a table of its own, which nothing saves or counts. */
export function PlayOutScreen({start}: Props): ReactElement {
	const {terminal} = useView();
	const {overlay, uncover, close} = useNavigation();
	const [table] = useState(() => createTable(start));
	const viewer = keyboardViewer(start);
	const exits: MenuItems = [
		{label: 'Back', onChoose: () => close?.()},
		{
			label: 'Play it again',
			shortLabel: 'Again',
			onChoose(): void {
				table.dispatch({type: 'open', snapshot: start});
				uncover();
			},
		},
		{label: 'Quit', onChoose: terminal.quit},
	];
	return (
		<GameScreen
			{...{table, viewer}}
			note={undefined}
			aside="This game is not saved."
			afterGame={exits}
			onMenu={() => overlay('menu', {table, viewer, settings: 'own-game', exits})}
		/>
	);
}
