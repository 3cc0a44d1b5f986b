import {chmodSync, existsSync, readFileSync, statSync} from 'node:fs';
import ssh2, {type ParsedKey} from 'ssh2';
import {causeOf} from '../../storage/files.js';
import {writeSafely} from '../../storage/write-safely.js';
import {lostHostKey} from '../database/faults.js';
import {HostFault} from '../host-fault.js';
import {fingerprintOf} from './public-key.js';

export type HostKey = {readonly text: string; readonly fingerprint: string};

const ownerOnly: number = 0o600;

export function parsePrivateKey(text: string): ParsedKey | undefined {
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
export function loadHostKey(file: string): HostKey {
	let text: string;
	try {
		if (!existsSync(file)) writeSafely(file, generateKey);
		text = readFileSync(file, 'utf8');
		if (statSync(file).mode & 0o077) chmodSync(file, ownerOnly);
	} catch (error) {
		throw new HostFault(
			`Cannot keep the host key in ${file} (${causeOf(error)}). Let this user read it, and write to its folder.`,
		);
	}

	const key = parsePrivateKey(text);
	if (!key) throw lostHostKey(file, 'damaged');
	return {text, fingerprint: fingerprintOf(key)};
}
