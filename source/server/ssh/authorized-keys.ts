import {accept, type Result, refuse} from '../../rules/result.js';
import {printable, quote} from '../../text/printable.js';
import {fingerprintOf, keyTypes, parsePublicKey} from './public-key.js';

export type AuthorizedKeys = {
	/** The fingerprints of the keys that may connect, each with its line's comment. */
	readonly keys: ReadonlyMap<string, string>;
	/** A sentence or two for each line that lets nobody in. */
	readonly refused: readonly string[];
};

/** These ask for what every guest gets anyway. */
const enforcedOptions: readonly string[] = [
	'no-agent-forwarding',
	'no-port-forwarding',
	'no-user-rc',
	'no-x11-forwarding',
	'pty',
];

const longestComment: number = 80;
const quoted: RegExp = /"(?:\\.|[^"\\])*"/g;
const looksLikeKeyType: RegExp = /^(ssh|ecdsa|sk)-[\w@.-]+$/;

function unenforcedOption(options: string): string | undefined {
	const names = options.split(',').map(option => option.replace(/=.*/, '').toLowerCase());
	// On its own, `restrict` also forbids the terminal that the game needs.
	const isEnforced = (name: string, index: number): boolean =>
		enforcedOptions.includes(name) || (name === 'restrict' && names.includes('pty', index));
	return names.find((name, index) => !isEnforced(name, index));
}

function parseLine(line: string): Result<[string, string], string> {
	const fields = line.replace(quoted, '').split(/\s+/);
	const options = looksLikeKeyType.test(fields[0] ?? '') ? undefined : fields.shift();
	const [type = '', base64 = ''] = fields;
	if (!looksLikeKeyType.test(type)) {
		return refuse('is not a public key. Use the line from a .pub file.');
	}

	const option = options === undefined ? undefined : unenforcedOption(options);
	if (option !== undefined) {
		return refuse(
			`has the option ${quote(option)}, which this server does not enforce. Remove the option or the line.`,
		);
	}

	if (!keyTypes.includes(type)) {
		return refuse(
			`has a key of type ${quote(type)}, which this server cannot check. Use an Ed25519, ECDSA or RSA key.`,
		);
	}

	const key = parsePublicKey(type, base64);
	const comment = line.slice(line.indexOf(base64) + base64.length).trim();
	return key
		? accept([fingerprintOf(key), printable(comment.slice(0, longestComment), ' ')])
		: refuse('has a damaged key. Copy it again from its .pub file.');
}

/** Reads OpenSSH's format. A line that cannot be enforced is left out, and the rest apply. */
export function parseAuthorizedKeys(text: string): AuthorizedKeys {
	const keys = new Map<string, string>();
	const refused: string[] = [];
	for (const [index, untrimmed] of text.split(/\r\n?|\n/).entries()) {
		const line = untrimmed.trim();
		if (line === '' || line.startsWith('#')) continue;
		const parsed = parseLine(line);
		if (parsed.ok) keys.set(...parsed.value);
		else refused.push(`Line ${index + 1} ${parsed.reason}`);
	}

	return {keys, refused};
}
