import ssh2, {type ParsedKey} from 'ssh2';
import {generateKey} from '../../source/server/ssh/host-key.js';
import {fingerprintOf} from '../../source/server/ssh/public-key.js';

/** For `connectGuest`: a guest with a key of their own. */
export const withKey = (username: string): Record<'username' | 'privateKey', string> => ({
	username,
	privateKey: generateKey(),
});

export function newKey(): Record<'text' | 'line' | 'fingerprint', string> & {parsed: ParsedKey} {
	const text = generateKey();
	const parsed = ssh2.utils.parseKey(text) as ParsedKey;
	const line = `${parsed.type} ${parsed.getPublicSSH().toString('base64')}`;
	return {text, parsed, line, fingerprint: fingerprintOf(parsed)};
}
