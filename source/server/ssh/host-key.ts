import {chmodSync, existsSync, readFileSync, statSync} from 'node:fs';
import ssh2, {type ParsedKey} from 'ssh2';
import {accept, type Result, refuse} from '../../rules/result.js';
import {writeSafely} from '../../storage/write-safely.js';
import {messageOf} from '../../text/message.js';
import {fingerprintOf} from './public-key.js';

export type HostKey = {readonly text: string; readonly fingerprint: string};

const ownerOnly: number = 0o600;

function parsePrivateKey(text: string): ParsedKey | undefined {
	const key: ParsedKey | Error | undefined = ssh2.utils.parseKey(text);
	return key && !(key instanceof Error) && key.isPrivateKey() ? key : undefined;
}

/** About one key in 400 that ssh2 generates is one that it cannot read back. */
export function generateKey(): string {
	for (;;) {
		const text = ssh2.utils.generateKeyPairSync('ed25519').private;
		if (parsePrivateKey(text)) return text;
	}
}

/** Makes the key on first use. A damaged one is never replaced: guests' `ssh` would object. */
export function loadHostKey(file: string): Result<HostKey, string> {
	let text: string;
	try {
		// Of two servers that start at once, the second writes the first one's key again.
		const firstKey = (): string => (existsSync(file) ? readFileSync(file, 'utf8') : generateKey());
		if (!existsSync(file)) writeSafely(file, firstKey);
		text = readFileSync(file, 'utf8');
		if (statSync(file).mode & 0o077) chmodSync(file, ownerOnly);
	} catch (error) {
		return refuse(
			`Cannot keep the host key in ${file} (${messageOf(error)}). Make that folder yours to write to.`,
		);
	}

	const key = parsePrivateKey(text);
	return key
		? accept({text, fingerprint: fingerprintOf(key)})
		: refuse(`The host key ${file} is damaged. Restore it, or delete it to have a new one made.`);
}
