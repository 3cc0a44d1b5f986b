import {padEnd} from '../../text/fit.js';
import {widthOf} from '../../text/width.js';
import type {Glyphs} from './theme/glyphs.js';

export type MenuItem = {
	readonly label: string;
	/** For a menu that has little room. */
	readonly shortLabel?: string;
	/** A setting's value. Choosing the item moves to the next one, and `←` to the one before. */
	readonly value?: string;
	readonly onChoose: (step: 1 | -1) => void;
};

export type Slot = {readonly text: string; readonly x: number; readonly y: number};

/** The pointer and a space. */
export const pointerWidth: number = 2;

const widestColumn: number = 26;

/** One item a row, with values at the right. */
export function columnSlots(items: readonly MenuItem[], width: number, glyphs: Glyphs): Slot[] {
	return items.map(({label, value}, y) => {
		if (value === undefined) return {text: label, x: 0, y};
		const shown = glyphs.previous + value + glyphs.next;
		const room = Math.min(width, widestColumn) - pointerWidth - widthOf(shown);
		return {text: padEnd(label, room) + shown, x: 0, y};
	});
}

function fillRows(labels: readonly string[], width: number): Slot[] {
	const slots: Slot[] = [];
	let x: number = 0;
	let y: number = 0;
	for (const text of labels) {
		const span = pointerWidth + widthOf(text);
		if (x > 0 && x + span > width) [x, y] = [0, y + 1];
		slots.push({text, x, y});
		x += span + 1;
	}

	return slots;
}

export function rowsOf(slots: readonly Slot[]): number {
	return (slots.at(-1)?.y ?? 0) + 1;
}

/** Several items a row, for a menu under the board. Short labels are used if they save a row. */
export function stripSlots(items: readonly MenuItem[], width: number): Slot[] {
	const full = fillRows(
		items.map(item => item.label),
		width,
	);
	const short = fillRows(
		items.map(item => item.shortLabel ?? item.label),
		width,
	);
	return rowsOf(short) < rowsOf(full) ? short : full;
}

/** The value after or before `current`, going round at the ends. */
export function cycle<Value>(values: readonly Value[], current: Value, step: 1 | -1): Value {
	return values.at((values.indexOf(current) + step) % values.length) ?? current;
}
