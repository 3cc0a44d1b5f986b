import {releaseMouse} from './mouse.js';

export const clear: string = '\u001b[0m\u001b[H\u001b[J';

/** By default xterm sends Alt-I as `é`, which is AZERTY's 2. This makes it send an Escape first. */
const altSendsEscape = {set: '\u001b[?1036s\u001b[?1036h', restore: '\u001b[?1036r'} as const;

/** The alternate screen, with no cursor, no wrapping, and marks around a paste. */
export const enter: string = `\u001b[?1049h\u001b[?25l\u001b[?7l\u001b[?2004h${altSendsEscape.set}`;

/** Clearing first tidies up for terminals that have no alternate screen. */
export const leave: string = `${clear}${releaseMouse}${altSendsEscape.restore}\u001b[?2004l\u001b[?7h\u001b[?1049l\u001b[?25h`;

/** Between these marks a terminal shows all or nothing, so a frame never tears. */
export function synchronised(bytes: string): string {
	return `\u001b[?2026h${bytes}\u001b[?2026l`;
}
