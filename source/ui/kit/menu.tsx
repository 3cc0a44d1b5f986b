import {Box, Text} from 'ink';
import SelectInput from 'ink-select-input';
import {type ReactElement, useState} from 'react';
import {widthOf} from '../../text/width.js';
import {useView} from '../runtime/view.js';
import {useKeys} from '../use-keys.js';
import {windowStart} from './layout.js';
import {
	columnSlots,
	type MenuItem,
	pointerWidth,
	rowsOf,
	type Slot,
	stripSlots,
} from './menu-layout.js';
import {paint} from './theme/paint.js';

export type {MenuItem} from './menu-layout.js';

type Props = {
	readonly items: readonly MenuItem[];
	/** The room that it has; by default, all that it wants. */
	readonly width?: number;
	readonly height?: number;
	/** Lays the items out along rows. */
	readonly isStrip?: boolean;
	/** Milliseconds for which choices are ignored, so that a key meant for the game does nothing. */
	readonly guard?: number | undefined;
	/** Makes the menu a form, which Enter sends from any row. */
	readonly onEnter?: (() => void) | undefined;
};

type EntryProps = {readonly isSelected?: boolean; readonly label: string; readonly slot?: Slot};

/** Entries place themselves, so that one SelectInput serves as a column, a strip or a scrolled list. */
function Entry({isSelected, label, slot}: EntryProps): ReactElement | undefined {
	const {glyphs, palette} = useView().theme;
	if (!slot) return undefined;
	const text = isSelected
		? paint(`${glyphs.pointer} ${label}`, {tone: palette.accent, bold: true})
		: ' '.repeat(pointerWidth) + label;
	return (
		<Box position="absolute" marginLeft={slot.x} marginTop={slot.y} width={widthOf(text)}>
			<Text>{text}</Text>
		</Box>
	);
}

function NoIndicator(): undefined {}

export function Menu({items, isStrip = false, guard = 0, onEnter, ...room}: Props): ReactElement {
	const {size, theme, isVisible} = useView();
	const [openedAt] = useState(() => performance.now());
	const [highlighted, highlight] = useState(0);
	const index = Math.min(highlighted, items.length - 1);

	const width = room.width ?? size.columns;
	const slots = isStrip ? stripSlots(items, width) : columnSlots(items, width, theme.glyphs);
	const height = Math.min(rowsOf(slots), room.height ?? size.rows);
	const firstRow = windowStart(slots[index]?.y ?? 0, rowsOf(slots), height);
	const entries = slots.map((slot, value) => {
		const y = slot.y - firstRow;
		return {label: slot.text, value, slot: y >= 0 && y < height ? {...slot, y} : undefined};
	});

	// SelectInput would also choose by digit, and a digit is far more likely a late move.
	useKeys(key => {
		const item = items[index];
		const step = key === 'left' || key === 'h' ? -1 : (key === 'right' || key === 'l') && 1;
		if (key === 'enter' && onEnter) onEnter();
		else if (key === 'enter' || key === ' ') {
			if (performance.now() - openedAt >= guard) item?.onChoose(1);
		} else if (step && item?.value !== undefined) item.onChoose(step);
		else if (step && isStrip) highlight((index + step + items.length) % items.length);
		else if (key === 'home' || key === 'end') highlight(key === 'home' ? 0 : items.length - 1);
	});

	return (
		<Box height={height} flexShrink={0}>
			<SelectInput
				// SelectInput takes its place only on mounting, and keys here move it too.
				key={`${index} of ${items.length}`}
				items={entries}
				initialIndex={index}
				isFocused={isVisible}
				itemComponent={Entry}
				indicatorComponent={NoIndicator}
				onHighlight={entry => highlight(entry.value)}
			/>
		</Box>
	);
}
