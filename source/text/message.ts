import {printable} from './printable.js';

/** What went wrong, in one safe line with no stack trace. */
export function messageOf(error: unknown): string {
	return printable(error instanceof Error ? error.message : String(error), ' ');
}
