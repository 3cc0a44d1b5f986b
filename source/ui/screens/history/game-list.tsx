import type {ReactElement} from 'react';
import type {PastGame} from '../../../match/history.js';
import {Clickable} from '../../kit/clickable.js';
import {MenuRow, pointerWidth} from '../../kit/menu/menu.js';
import {useListWindow} from '../../kit/menu/use-list-window.js';
import type {Extent} from '../../kit/page.js';
import {useView} from '../../runtime/view.js';
import {gameRows} from './game-rows.js';

type ListProps = Extent & {
	readonly games: readonly PastGame[];
	readonly index: number;
	readonly go: (to: number) => void;
};

/** Only the rows that show are made, since there may be thousands. */
export function GameList({games, index, go, width, height}: ListProps): ReactElement {
	const {settings, terminal} = useView();
	const {first, markOf} = useListWindow(index, games.length, height);
	const rows = gameRows(
		games.slice(first, first + height),
		width - pointerWidth,
		settings.timeZone,
	);
	function choose(row: number): void {
		go(first + row);
		terminal.press('enter');
	}

	return (
		<Clickable targetAt={({row}) => ({run: () => choose(row)})}>
			{rows.map((label, row) => (
				<MenuRow
					// biome-ignore lint/suspicious/noArrayIndexKey: rows stay, and games scroll through them.
					key={row}
					label={label}
					isSelected={first + row === index}
					mark={markOf(first + row)}
				/>
			))}
		</Clickable>
	);
}
