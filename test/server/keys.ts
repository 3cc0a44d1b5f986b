import ssh2 from 'ssh2';
import {generateKey} from '../../source/server/ssh/host-key.js';
import {fingerprintOf} from '../../source/server/ssh/public-key.js';

export function newKey() {
	const text = generateKey();
	const parsed = ssh2.utils.parseKey(text);
	const line = `${parsed.type} ${parsed.getPublicSSH().toString('base64')}`;
	return {text, parsed, line, fingerprint: fingerprintOf(parsed)};
}
