import type {Extent} from '../../kit/page.js';
import {paint} from '../../kit/theme/paint.js';
import {muted, type Theme} from '../../kit/theme/theme.js';

const labelWidth: number = 5;
const widestBar: number = 2;

/** The latest ratings that fit, a bar each. The lowest is one row tall, and the highest fills the room. */
export function drawRatings(
	theme: Theme,
	ratings: readonly number[],
	{width, height}: Extent,
): string[] {
	const shown = ratings.slice(labelWidth - width);
	const span = Math.min(widestBar, Math.floor((width - labelWidth) / shown.length));
	const [lowest, highest] = [Math.min(...shown), Math.max(...shown)];
	const tops = shown.map(rating =>
		Math.round(((rating - lowest) / (highest - lowest || 1)) * (height - 1)),
	);
	return Array.from({length: height}, (_, row) => {
		const label = row === 0 ? lowest : row === height - 1 ? highest : '';
		const bars = tops.map(top => (top >= row ? theme.glyphs.solid : ' ').repeat(span)).join('');
		return (
			muted(theme, `${label} `.padStart(labelWidth)) + paint(bars, {tone: theme.palette.accent})
		);
	}).reverse();
}
