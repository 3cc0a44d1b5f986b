import {cut} from '../../text/fit.js';
import {safeName} from '../../text/names.js';

export const guestNameWidth: number = 12;

/** Bounds the work, whatever a client sends. */
const longestUserName: number = 256;

/** What an SSH user name is shown as, on screens and in the log. Only the server may add a `#` tag. */
export function guestName(userName: string): string {
	const untagged = userName.slice(0, longestUserName).replaceAll('#', '');
	return cut(safeName(untagged), guestNameWidth).trim() || 'guest';
}
