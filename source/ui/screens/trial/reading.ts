import type {CoachLayout} from '../../kit/coach/coach-stage.js';
import type {BoundKey} from '../../shell/bindings.js';

/** Whether a small window is still short of the last page of the words. */
export function hasMoreToRead({keys, lines, text = ''}: CoachLayout): boolean {
	return keys.length > 0 && !text.endsWith(lines.join(' '));
}

/** A small status bar shows the first key alone: to read on, and at the last page what comes next. */
export function withReadingKeys(coach: CoachLayout, own: readonly BoundKey[]): BoundKey[] {
	return hasMoreToRead(coach) ? [...coach.keys, ...own] : [...own, ...coach.keys];
}
