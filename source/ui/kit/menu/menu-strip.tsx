import {Box} from 'ink';
import type {ReactElement} from 'react';
import {widthOf} from '../../../text/width.js';
import {type Binding, bind} from '../../shell/bindings.js';
import {useBindings} from '../../shell/use-bindings.js';
import {windowStart} from '../layout.js';
import type {Extent} from '../page.js';
import {MenuRow, pointerWidth} from './menu.js';
import {type MenuItem, type MenuState, stepPointer} from './use-menu.js';

type Slot = {readonly label: string; readonly index: number};

const stripKeys: readonly Binding<MenuState>[] = [
	{keys: ['left', 'up', 'h', 'k'], help: 'the item before', run: menu => stepPointer(menu, -1)},
	{keys: ['right', 'down', 'l', 'j'], help: 'the next item', run: menu => stepPointer(menu, 1)},
];

function fillRows(labels: readonly string[], width: number): Slot[][] {
	const rows: Slot[][] = [];
	for (const [index, label] of labels.entries()) {
		const row = [...(rows.at(-1) ?? []), {label, index}];
		const used = row.reduce((sum, slot) => sum + pointerWidth + widthOf(slot.label) + 1, -1);
		if (row.length > 1 && used <= width) rows[rows.length - 1] = row;
		else rows.push([{label, index}]);
	}

	return rows;
}

/** Short labels are used if they save a row. */
export function stripRows(items: readonly MenuItem[], width: number): Slot[][] {
	const full = fillRows(
		items.map(item => item.label),
		width,
	);
	const short = fillRows(
		items.map(item => item.shortLabel ?? item.label),
		width,
	);
	return short.length < full.length ? short : full;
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
						<MenuRow key={index} label={label} isSelected={index === menu.index} />
					))}
				</Box>
			))}
		</Box>
	);
}
