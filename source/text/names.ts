import {printable} from './printable.js';

/** Terminals disagree on how wide these are, so they would break the layout. */
const unsteady: RegExp =
	/[\p{Default_Ignorable_Code_Point}\p{Regional_Indicator}\p{Emoji_Modifier}\p{Me}\p{Cn}\p{Co}]/gu;

/** A person's name in any script, less whatever a terminal would act on. It may end in a space. */
export function safeName(text: string): string {
	return (
		printable(text, '')
			.replace(unsteady, '')
			.normalize()
			.replace(/\s+/g, ' ')
			// A mark needs a letter to sit on, and a pile of them spills into other rows.
			.replace(/^[\p{M} ]+/u, '')
			.replace(/(\p{M}{3})\p{M}+/gu, '$1')
	);
}
