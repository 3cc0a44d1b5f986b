import {createHmac} from 'node:crypto';
import unhomoglyph from 'unhomoglyph';
import {guestNameWidth} from '../../match/limits.js';
import {cut} from '../../text/fit.js';
import {safeName} from '../../text/names.js';

/** Bounds the work, whatever a client sends. */
const longestUserName: number = 256;

/** The empty Braille pattern is drawn as a space, but Unicode counts it as a symbol. */
const blanks: RegExp = /[\s\u2800]+/g;

/** What an SSH user name is shown as, on screens and in the log. Only the server may add a `#` tag. */
export function guestName(userName: string): string {
	const untagged = userName
		.slice(0, longestUserName)
		.replace(/[#＃﹟]/g, '')
		.replace(blanks, ' ');
	return cut(safeName(untagged), guestNameWidth).trim() || 'guest';
}

/** The whole SSH user name, by which people who share a key are told apart. */
export function loginName(userName: string): string {
	return safeName(userName.slice(0, longestUserName)).trim() || 'guest';
}

/** A name that was stored, and may have a tag. The database is a file, so it is made safe again. */
export function storedName(text: string): string {
	return /^[\w.#-]{1,12}$/.test(text)
		? text
		: cut(safeName(text), guestNameWidth).trim() || 'guest';
}

/** Names are the same if they differ only in case or width. */
export function nameKeyOf(name: string): string {
	return name.normalize('NFKC').toLowerCase();
}

/** Unicode's skeleton of confusables, in which a Cyrillic `а` is a Latin `a`. */
function skeletonOf(text: string): string {
	return unhomoglyph(text.normalize('NFD')).normalize('NFD').toLowerCase();
}

/** Two, because `Ian` is both `ian` in another case and a look-alike of `lan`, which differ. */
export function looksOf(name: string): readonly [lower: string, asTyped: string] {
	const spaced = name.replace(blanks, ' ').trim();
	return [nameKeyOf(spaced), spaced].map(text => skeletonOf(nameKeyOf(skeletonOf(text)))) as [
		string,
		string,
	];
}

/** The same at every visit. The secret keeps anyone from trying keys until one has another's tag. */
export function tagOf(id: string, secret: string): string {
	return createHmac('sha256', secret).update(id).digest('hex').slice(0, 4);
}

/** `ann#3fa2`. */
export function tagged(name: string, tag: string): string {
	return `${cut(name, guestNameWidth - tag.length - 1)}#${tag}`;
}
