// Where an escape sequence ends. Alt and a key is also sent as Escape and a character, so only the
// bytes that follow tell Alt-] from a terminal's reply. A `body` is what has followed the Escape.

/** `broken` means that the byte cannot belong to the sequence. */
export type Extent = 'partial' | 'whole' | 'broken';

const esc: string = '\u001b';
const bell: string = '\u0007';
const oldMouseReport = {start: '[M', length: 5} as const;
const longestSequence: number = 512;

/** How terminals begin a reply that is a string, such as one to a query that the shell made. */
const replyHeader: RegExp = /^(?:\]\d{1,4};|P[>!]\||P[01][$+]r|_G)/;
const startOfReplyHeader: RegExp = /^(?:\]\d{0,4}|P(?:[>!]|[01][$+]?)?|_)$/;

function extentOfControl(body: string, byte: string): Extent {
	if (byte < ' ' || byte > '~' || /\d{6}$/.test(body + byte)) return 'broken';
	// The Linux console's function keys begin with a second bracket.
	if (body === '[' && (byte === '[' || byte === 'M')) return 'partial';
	// rxvt ends a shifted key with a dollar, which is elsewhere never the last byte.
	return byte >= '@' || (byte === '$' && /^\[\d+$/.test(body)) ? 'whole' : 'partial';
}

function extentOfReply(body: string, byte: string): Extent {
	if (byte === bell || (byte === '\\' && body.endsWith(esc))) return 'whole';
	return body.endsWith(esc) || (byte < ' ' && byte !== esc) ? 'broken' : 'partial';
}

export function extentOf(body: string, byte: string): Extent {
	const next = body + byte;
	if (next.length > longestSequence) return 'broken';
	if (isBareOpener(next)) return 'partial';
	if (body.startsWith(oldMouseReport.start)) {
		return next.length < oldMouseReport.length ? 'partial' : 'whole';
	}

	if (isBareOpener(body.charAt(0))) return extentOfControl(body, byte);
	if (replyHeader.test(body)) return extentOfReply(body, byte);
	return replyHeader.test(next) || startOfReplyHeader.test(next) ? 'partial' : 'broken';
}

/** Alt-[ and Alt-O, or the start of nearly every key that has a name. */
export function isBareOpener(body: string): boolean {
	return body === '[' || body === 'O';
}

/** Whether an unfinished sequence could as well be Escape, or a key with Alt and keys after it. */
export function mayBeTyped(body: string): boolean {
	return body === '' || isBareOpener(body) || startOfReplyHeader.test(body);
}

/** After a bare opener and a pause: the rest, held up by the network, rather than a new key. */
export function isLateEnding(chunk: string): boolean {
	return /^(?:[A-DFHM<]|\??\d+[;~n])/.test(chunk);
}

/** What the terminal says of itself, the mouse or a paste. Unlike a key, it never comes with Alt. */
export function isReport(body: string): boolean {
	return /^\[(?:[<MIO?]|200~|[\d;]+[nR])/.test(body);
}
