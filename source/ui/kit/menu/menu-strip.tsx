import {Box} from 'ink';
import type {ReactElement} from 'react';
import {padEnd} from '../../../text/fit.js';
import {widthOf} from '../../../text/width.js';
import {type Binding, bind} from '../../shell/bindings.js';
import {useBindings} from '../../shell/use-bindings.js';
import {Clickable} from '../clickable.js';
import {windowStart} from '../layout.js';
import type {Extent} from '../page.js';
import {MenuRow, pointerWidth} from './menu.js';
import {type MenuItem, type MenuState, stepPointer} from './use-menu.js';

type Slot = {readonly label: string; readonly index: number};

const stripKeys: readonly Binding<MenuState>[] = [
	{keys: ['left', 'up', 'h', 'k'], help: 'the item before', run: menu => stepPointer(menu, -1)},
	{keys: ['right', 'down', 'l', 'j'], help: 'the next item', run: menu => stepPointer(menu, 1)},
];

/** Columns left free at each edge of the window. */
const margin: number = 1;

/** Labels in so many columns, each as wide as its longest. */
function inColumns(labels: readonly string[], columns: number): Slot[][] {
	const widthIn = (column: number): number =>
		Math.max(...labels.filter((_, index) => index % columns === column).map(widthOf));
	const slots = labels.map((label, index) => ({
		label: padEnd(label, widthIn(index % columns)),
		index,
	}));
	return Array.from({length: Math.ceil(labels.length / columns)}, (_, row) =>
		slots.slice(row * columns, (row + 1) * columns),
	);
}

function widthOfRow(row: readonly Slot[] = []): number {
	return row.reduce((sum, {label}) => sum + pointerWidth + widthOf(label) + 1, -1);
}

/** The fewest rows that hold the items. Short labels are used if they save a row. */
export function stripRows(items: readonly MenuItem[], width: number): Slot[][] {
	const short = items.map(item => item.shortLabel ?? item.label);
	for (let rows = 1; rows <= items.length; rows++) {
		for (const labels of [items.map(item => item.label), short]) {
			const grid = inColumns(labels, Math.ceil(items.length / rows));
			if (widthOfRow(grid[0]) <= width - 2 * margin) return grid;
		}
	}

	return inColumns(short, 1);
}

/** Several items a row, for under the board. ink-select-input makes only columns. */
export function MenuStrip({
	menu,
	width,
	height,
}: {readonly menu: MenuState} & Extent): ReactElement {
	useBindings(bind(stripKeys, menu));
	const rows = stripRows(menu.items, width);
	const chosen = rows.findIndex(row => row.some(({index}) => index === menu.index));
	const first = windowStart(chosen, rows.length, height);
	return (
		<Box flexDirection="column">
			{rows.slice(first, first + height).map(row => (
				<Box key={row[0]?.index} columnGap={1}>
					{row.map(({label, index}) => (
						<Clickable key={index} targetAt={() => ({run: () => menu.click(index, 1)})}>
							<MenuRow label={label} isSelected={index === menu.index} />
						</Clickable>
					))}
				</Box>
			))}
		</Box>
	);
}
