import type {CoachLayout} from '../../kit/coach/coach-stage.js';
import type {BoundKey, KeyHint} from '../../shell/bindings.js';

/** A narrower row cannot hold a key beside both the ways out. */
const widthForThreeKeys: number = 30;

/** Whether a small window is still short of the last page of the words. */
export function hasMoreToRead({keys, lines, text = ''}: CoachLayout): boolean {
	return keys.length > 0 && !text.endsWith(lines.join(' '));
}

/** A small status bar shows the first key alone: to read on, and at the last page what comes next. */
export function withReadingKeys(coach: CoachLayout, own: readonly BoundKey[]): BoundKey[] {
	return hasMoreToRead(coach) ? [...coach.keys, ...own] : [...own, ...coach.keys];
}

/** In the smallest status bar, the key that goes on matters more than the key for help. */
export function hintsBeside(
	{layout, lines}: CoachLayout,
	hints: readonly KeyHint[],
): readonly KeyHint[] {
	const {width, height} = layout.footer;
	const isCramped = width < widthForThreeKeys && height - lines.length <= 1;
	return isCramped ? [...hints.slice(0, 1), ...hints.slice(-1)] : hints;
}
