import type {AuthContext, PublicKeyAuthContext} from 'ssh2';
import type {Login} from '../people/login.js';
import {guestName, loginName} from '../people/names.js';
import type {AuthorizedKeys} from './authorized-keys.js';
import {fingerprintOf, parsePublicKey} from './public-key.js';

function acceptableKey(
	{key: offered, blob, signature, hashAlgo}: PublicKeyAuthContext,
	authorized: AuthorizedKeys | undefined,
): string | undefined {
	const key = parsePublicKey(offered.algo, offered.data.toString('base64'));
	if (!key) return undefined;
	const fingerprint = fingerprintOf(key);
	if (authorized && !authorized.keys.has(fingerprint)) return undefined;
	// With no signature the client only asks whether to sign, and ssh2 lets nobody in on that.
	if (!signature) return fingerprint;
	// `verify` can also return an error, which is truthy.
	return blob && key.verify(blob, signature, hashAlgo) === true ? fingerprint : undefined;
}

/** ssh2 would answer a query about `rsa-sha2-256` with `ssh-rsa`, against RFC 4252, 7. */
function echoAlgorithm({key, hashAlgo, signature}: PublicKeyAuthContext): void {
	if (!signature && hashAlgo) key.algo = `rsa-sha2-${hashAlgo.replace('sha', '')}`;
}

/**
 * Answers one attempt to log in. An open server turns down `none` too, because a client offers its
 * key only after that. One with no key moves on to keyboard-interactive, and is asked nothing.
 */
export function answerLogin(
	attempt: AuthContext,
	authorized: AuthorizedKeys | undefined,
	onAccept: (login: Omit<Login, 'network'>) => void,
): void {
	const key = attempt.method === 'publickey' ? acceptableKey(attempt, authorized) : undefined;
	if (key || (attempt.method === 'keyboard-interactive' && !authorized)) {
		onAccept({name: guestName(attempt.username), userName: loginName(attempt.username), key});
		if (attempt.method === 'publickey') echoAlgorithm(attempt);
		attempt.accept();
	} else {
		attempt.reject(authorized ? ['publickey'] : ['publickey', 'keyboard-interactive']);
	}
}
