import {cut} from '../../text/fit.js';
import {printable} from '../../text/printable.js';

export const nameWidth: number = 12;

/** Bounds the work, whatever a client sends. */
const longestUserName: number = 256;

/** Terminals disagree on how wide these are, so they would break the layout. */
const unsteady: RegExp =
	/[\p{Default_Ignorable_Code_Point}\p{Regional_Indicator}\p{Emoji_Modifier}\p{Me}\p{Cn}\p{Co}]/gu;

/** What an SSH user name is shown as, on screens and in the log. */
export function guestName(userName: string): string {
	const tidy = printable(userName.slice(0, longestUserName), '')
		.replace(unsteady, '')
		.normalize()
		.replace(/\s+/g, ' ')
		// A mark needs a letter to sit on, and a pile of them spills into other rows.
		.replace(/^[\p{M} ]+/u, '')
		.replace(/(\p{M}{2})\p{M}+/gu, '$1');
	return cut(tidy, nameWidth).trim() || 'guest';
}
