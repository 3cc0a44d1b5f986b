import type {AuthContext, PublicKeyAuthContext} from 'ssh2';
import type {AuthorizedKeys} from './authorized-keys.js';
import {guestName} from './names.js';
import {fingerprintOf, parsePublicKey} from './public-key.js';

export type Identity = {
	readonly name: string;
	/** The fingerprint of a key that the guest has proved to be theirs. */
	readonly key: string | undefined;
};

function acceptableKey(
	{key: offered, blob, signature, hashAlgo}: PublicKeyAuthContext,
	authorized: AuthorizedKeys | undefined,
): string | undefined {
	const key = parsePublicKey(offered.algo, offered.data.toString('base64'));
	if (!key) return undefined;
	const fingerprint = fingerprintOf(key);
	if (authorized && !authorized.has(fingerprint)) return undefined;
	// With no signature the client only asks whether to sign, and ssh2 lets nobody in on that.
	if (!signature) return fingerprint;
	// `verify` can also return an error, which is truthy.
	return blob && key.verify(blob, signature, hashAlgo) === true ? fingerprint : undefined;
}

/**
 * Answers one attempt to log in. An open server turns down `none` too, because a client offers its
 * key only after that. One with no key moves on to keyboard-interactive, and is asked nothing.
 */
export function answerLogin(
	attempt: AuthContext,
	authorized: AuthorizedKeys | undefined,
	onAccept: (identity: Identity) => void,
): void {
	const key = attempt.method === 'publickey' ? acceptableKey(attempt, authorized) : undefined;
	if (key || (attempt.method === 'keyboard-interactive' && !authorized)) {
		onAccept({name: guestName(attempt.username), key});
		attempt.accept();
	} else {
		attempt.reject(authorized ? ['publickey'] : ['publickey', 'keyboard-interactive']);
	}
}
