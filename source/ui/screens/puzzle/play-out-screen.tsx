import {type ReactElement, useState} from 'react';
import type {Snapshot} from '../../../match/match.js';
import {createTable, type Table} from '../../../match/table.js';
import {keyboardViewer} from '../../../match/viewer.js';
import type {Computer} from '../../../play/computer.js';
import type {MenuItems} from '../../kit/menu/use-menu.js';
import {useView, useWatched} from '../../runtime/view.js';
import {useNavigation} from '../../shell/navigation.js';
import {GameScreen} from '../game/game-screen.js';
import {MenuScreen} from '../menu/menu-screen.js';

type Props = {readonly start: Snapshot; readonly computer: Computer};

function PlayOutMenu({table, exits}: {table: Table; exits: MenuItems}): ReactElement {
	const match = useWatched(table);
	return <MenuScreen {...{match, exits}} viewer={keyboardViewer(match)} actions={[]} />;
}

/** A game on a table of its own, which nothing saves or counts. */
export function PlayOutScreen({start, computer}: Props): ReactElement {
	const {terminal} = useView();
	const {overlay, uncover, close} = useNavigation();
	const [table] = useState(() => createTable(start));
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
			{...{table, computer}}
			viewer={keyboardViewer(start)}
			note={undefined}
			aside="This game is not saved."
			afterGame={exits}
			onMenu={() => overlay(<PlayOutMenu {...{table, exits}} />)}
		/>
	);
}
