// People press twice when they mean once. The second press must not answer what the first opened.
import type {Key, Place} from '../../terminal/keys.js';
import type {Target} from './targets.js';

/** Milliseconds within which a second press may be a slip. */
export const doubledTime = {key: 400, click: 500} as const;

/** The keys that commit to something. Others, such as Esc, are pressed in runs across screens. */
const guardedKeys: readonly Key[] = ['enter', ' ', 'u'];

export type Doubles = {
	/** Notes a key, and returns the milliseconds since it was last pressed with no other between. */
	hear(key: Key): number;
	/** Whether the key in hand is doubled, and would now do another job than it did at first. */
	isSlip(job: string): boolean;
	/** Whether a click is the second half of a double click. */
	isDoubleClick(place: Place, target: Target | undefined): boolean;
};

type Click = Place & {readonly at: number; readonly repeats: string | undefined};

export function watchDoubles(): Doubles {
	let last = {key: '', at: 0};
	/** What the first of a run of presses did. */
	let firstJob: string | undefined;
	let lastClick: Click | undefined;

	return {
		hear(key: Key): number {
			const at = performance.now();
			const since = key === last.key ? at - last.at : Infinity;
			last = {key, at};
			if (since >= doubledTime.key) firstJob = undefined;
			return since;
		},
		isSlip(job: string): boolean {
			firstJob ??= job;
			return job !== firstJob && guardedKeys.includes(last.key);
		},
		isDoubleClick(place: Place, target: Target | undefined): boolean {
			const click = {...place, at: performance.now(), repeats: target?.repeats};
			const isDouble =
				lastClick !== undefined &&
				click.at - lastClick.at < doubledTime.click &&
				// A hand may shift by a cell between the two.
				Math.abs(click.column - lastClick.column) <= 1 &&
				Math.abs(click.row - lastClick.row) <= 1 &&
				!(click.repeats && click.repeats === lastClick.repeats);
			if (!isDouble) lastClick = click;
			return isDouble;
		},
	};
}
