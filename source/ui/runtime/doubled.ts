// People press twice when they mean once. The second press must not answer what the first opened.
import type {Key, Place} from '../../terminal/keys.js';
import type {Target} from './targets.js';

/** Milliseconds within which a second press may be a slip. */
export const doubledTime = {key: 400, click: 500} as const;

const choosingKeys: readonly Key[] = ['enter', ' '];

/** The keys that commit to something. Others, such as Esc, are pressed in runs across screens. */
const guardedKeys: readonly Key[] = [...choosingKeys, 'u'];

export type Doubles = {
	hear(key: Key): void;
	/** Notes that Enter has a new job, for which no key was to blame: a game or an exercise has ended. */
	guard(): void;
	/** Whether the key in hand was meant for another job than this, which it had a moment ago. */
	isSlip(job: string): boolean;
	/** The same for a click, such as the second half of a double click. */
	isStrayClick(place: Place, target: Target | undefined): boolean;
};

type Click = Place & {readonly at: number; readonly repeats: string | undefined};

export function watchDoubles(): Doubles {
	let last = {key: '', at: 0};
	/** What the first of a run of presses did. */
	let firstJob: string | undefined;
	let lastClick: Click | undefined;
	let guardedAt: number = -Infinity;
	const isGuarded = (): boolean => performance.now() - guardedAt < doubledTime.key;

	return {
		hear(key: Key): void {
			const at = performance.now();
			if (key !== last.key || at - last.at >= doubledTime.key) firstJob = undefined;
			last = {key, at};
		},
		guard(): void {
			guardedAt = performance.now();
		},
		isSlip(job: string): boolean {
			if (choosingKeys.includes(last.key) && isGuarded()) return true;
			firstJob ??= job;
			return job !== firstJob && guardedKeys.includes(last.key);
		},
		isStrayClick(place: Place, target: Target | undefined): boolean {
			const click = {...place, at: performance.now(), repeats: target?.repeats};
			const isDouble =
				lastClick !== undefined &&
				click.at - lastClick.at < doubledTime.click &&
				// A hand may shift by a cell between the two.
				Math.abs(click.column - lastClick.column) <= 1 &&
				Math.abs(click.row - lastClick.row) <= 1 &&
				!(click.repeats && click.repeats === lastClick.repeats);
			if (!isDouble) lastClick = click;
			return isDouble || isGuarded();
		},
	};
}
