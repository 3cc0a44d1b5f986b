// What a click on the status bar means.
import {stripVTControlCharacters} from 'node:util';
import {widthOf} from '../../text/width.js';
import type {TargetAt} from '../runtime/targets.js';
import type {KeyName} from '../shell/bindings.js';
import {type NamedHint, textOf} from './status-fit.js';

const arrows: readonly KeyName[] = ['left', 'right', 'up', 'down'];

/** A pair of arrows is two targets, and the word goes with the second. Digits name no one key. */
function keyIn({keys: [first, second], name}: NamedHint, column: number): KeyName | undefined {
	if (first === '1') return undefined;
	const isPair = first === 'left' || (first === 'up' && second === 'down');
	return isPair && column >= Math.floor(name.length / 2) ? second : first;
}

/** A click on a key or its word presses that key. `lines` are as they were painted. */
export function hintTargets(
	lines: readonly string[],
	hints: readonly NamedHint[],
	press: (key: KeyName) => void,
): TargetAt {
	return ({column, row}) => {
		const line = ` ${stripVTControlCharacters(lines[row] ?? '')} `;
		for (const hint of hints) {
			const start = line.lastIndexOf(` ${textOf(hint)} `);
			const offset = column - widthOf(line.slice(0, start));
			const key =
				start >= 0 && offset >= 0 && offset < widthOf(textOf(hint)) && keyIn(hint, offset);
			if (key) return {run: () => press(key), repeats: arrows.includes(key) ? key : undefined};
		}

		return undefined;
	};
}
