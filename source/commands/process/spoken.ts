import type {Storage} from '../../storage/storage.js';
import type {Presentation} from '../command-line/shared-flags.js';

/** Flags outrank Ink's variable, which outranks the setting. Only a flag changes what a pipe means. */
export function wantsSpoken(
	{settings: {spoken}, plain}: Presentation,
	isAtTerminal: boolean,
	storage: Pick<Storage, 'loadSettings'>,
): boolean {
	if (spoken !== undefined || plain || !isAtTerminal) return spoken ?? false;
	return process.env.INK_SCREEN_READER === 'true' || storage.loadSettings().spoken;
}
