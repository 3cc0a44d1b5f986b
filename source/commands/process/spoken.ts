import type {Storage} from '../../storage/storage.js';
import type {Presentation} from '../command-line/shared-flags.js';

/** Flags outrank Ink's variable, which outranks the setting. A pipe has no settings. */
export function wantsSpoken(
	{spoken, plain}: Presentation,
	storage?: Pick<Storage, 'loadSettings'>,
): boolean {
	if (spoken !== undefined || plain) return spoken ?? false;
	if (process.env.INK_SCREEN_READER === 'true') return true;
	return Boolean(process.stdout.isTTY && storage?.loadSettings().spoken);
}
