import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {
	describeLevel,
	describeTally,
	type LevelRecord,
	type PastGame,
} from '../../../match/history.js';
import {Clickable} from '../../kit/clickable.js';
import {MenuRow, pointerWidth} from '../../kit/menu/menu.js';
import {useListWindow} from '../../kit/menu/use-list-window.js';
import type {Extent} from '../../kit/page.js';
import {Styled} from '../../kit/text.js';
import {useView} from '../../runtime/view.js';
import {gameRow} from './game-row.js';

export function recordRows(records: readonly LevelRecord[]): number {
	return records.length === 0 ? 0 : records.length + 3;
}

export function Records({records}: {readonly records: readonly LevelRecord[]}): ReactElement {
	const column = (
		title: string,
		width: number,
		cell: (record: LevelRecord) => string,
	): ReactElement => (
		<Box flexDirection="column" minWidth={width} marginRight={1}>
			<Styled color="muted">{title}</Styled>
			<Text>{records.map(cell).join('\n')}</Text>
		</Box>
	);
	return (
		<Box flexDirection="column" flexShrink={0} marginBottom={1}>
			<Styled color="muted">Won-drawn-lost</Styled>
			<Box>
				{column('Level', 8, describeLevel)}
				{column('Unaided', 7, ({unaided}) => describeTally(unaided))}
				{column('Aided', 5, ({aided}) => describeTally(aided))}
			</Box>
		</Box>
	);
}

type ListProps = Extent & {
	readonly games: readonly PastGame[];
	readonly index: number;
	readonly go: (to: number) => void;
};

/** Only the rows that show are made, since there may be thousands. */
export function GameList({games, index, go, width, height}: ListProps): ReactElement {
	const {settings, terminal} = useView();
	const {first, markOf} = useListWindow(index, games.length, height);
	function choose(row: number): void {
		go(first + row);
		terminal.press('enter');
	}

	return (
		<Clickable targetAt={({row}) => ({run: () => choose(row)})}>
			{games.slice(first, first + height).map((game, row) => (
				<MenuRow
					// biome-ignore lint/suspicious/noArrayIndexKey: rows stay, and games scroll through them.
					key={row}
					label={gameRow(game, width - pointerWidth, settings.timeZone)}
					isSelected={first + row === index}
					mark={markOf(first + row)}
				/>
			))}
		</Clickable>
	);
}
