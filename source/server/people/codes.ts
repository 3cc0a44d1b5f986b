import {createHash, randomInt} from 'node:crypto';

/** Without look-alikes (0 O Q, 1 I L, 2 Z, 5 S, 8 B) or most sound-alikes (B D E G P T V, M N). */
const codeAlphabet: string = 'ACFHJKMRUWXY34679';

/** With the limits on wrong codes, one address needs decades to guess one. */
export const invitationLength: number = 8;

/** For return codes and link codes, which give away more, and which nobody reads aloud. */
export const privateCodeLength: number = 10;

export function randomCode(length: number): string {
	return Array.from({length}, () => codeAlphabet[randomInt(codeAlphabet.length)]).join('');
}

/** A code as it was made, from a code as it was typed. */
export function normaliseCode(typed: string): string {
	return typed.replace(/[\s-]/g, '').toUpperCase();
}

export function hashOfCode(code: string): string {
	return createHash('sha256').update(code).digest('base64url');
}

/** What a guest with no key is known by. The code itself is kept nowhere. */
export function idOfReturnCode(code: string): string {
	return `code:${hashOfCode(code)}`;
}

export function isKeyless(id: string): boolean {
	return id.startsWith('code:');
}
