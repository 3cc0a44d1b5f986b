import type {Glyphs} from '../kit/theme/glyphs.js';
import type {KeyName} from './bindings.js';

/** What keys are called on screen. A pair of arrows, or the columns' digits, has one name. */
export function nameKeys(keys: readonly KeyName[], glyphs: Glyphs): string[] {
	const names: Readonly<Record<string, string>> = {
		'left,right': glyphs.across,
		'up,down': glyphs.upDown,
		down: glyphs.down,
		escape: 'esc',
		' ': 'space',
	};
	const groups = keys.join().match(/left,right|up,down|1(?:,\d)+|[^,]+/g) ?? [];
	return groups.map(group => names[group] ?? group.replace(/,.*,/, '-'));
}
