import type {Binding, KeyName} from '../shell/bindings.js';
import type {Cursor} from './board/pieces.js';

/** A board that takes discs. With no cursor, its keys do not apply. */
export type CursorControls = {
	readonly columns: number;
	readonly cursor: Cursor | undefined;
	readonly aim: (column: number) => void;
	readonly drop: (column: number) => void;
};

export const acrossKeys: readonly KeyName[] = ['left', 'right', 'h', 'l'];
export const digitKeys: readonly KeyName[] = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];

export function stepAcross(key: KeyName): 1 | -1 {
	return key === 'left' || key === 'h' ? -1 : 1;
}

export function clamp(value: number, last: number): number {
	return Math.max(0, Math.min(last, value));
}

const when = ({cursor}: CursorControls): boolean => cursor !== undefined;

export const cursorKeys: readonly Binding<CursorControls>[] = [
	{
		keys: acrossKeys,
		help: 'move the cursor',
		label: 'move',
		when,
		run: ({columns, cursor, aim}, key) =>
			aim(clamp((cursor?.column ?? 0) + stepAcross(key), columns - 1)),
	},
	{
		keys: ['home', 'end'],
		help: 'go to the first or last column',
		when,
		run: ({columns, aim}, key) => aim(key === 'home' ? 0 : columns - 1),
	},
	{
		keys: ['enter', ' ', 'down'],
		help: 'drop a disc',
		label: ({cursor}) => !cursor?.isWaiting && 'drop',
		when,
		run: ({cursor, drop}) => cursor && drop(cursor.column),
	},
	{
		keys: digitKeys,
		keyCount: ({columns}) => columns,
		help: 'drop in that column',
		when,
		run: ({drop}, key) => drop(Number(key) - 1),
	},
];
