import {createHash} from 'node:crypto';
import ssh2, {type ParsedKey} from 'ssh2';

/** The types whose signatures we can check, and still trust. */
export const keyTypes: readonly string[] = [
	'ssh-ed25519',
	'ecdsa-sha2-nistp256',
	'ecdsa-sha2-nistp384',
	'ecdsa-sha2-nistp521',
	'ssh-rsa',
];

export function parsePublicKey(type: string, base64: string): ParsedKey | undefined {
	if (!keyTypes.includes(type)) return undefined;
	const key = ssh2.utils.parseKey(`${type} ${base64}`);
	return key instanceof Error ? undefined : key;
}

/** As `ssh` and `ssh-keygen -l` show it. */
export function fingerprintOf(key: ParsedKey): string {
	const digest = createHash('sha256').update(key.getPublicSSH()).digest('base64');
	return `SHA256:${digest.replace(/=+$/, '')}`;
}
