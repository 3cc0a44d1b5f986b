import {expect, test} from 'vitest';
import {newKey} from '../../../scripts/harness/ssh-keys.js';
import {parseAuthorizedKeys} from '../../../source/server/ssh/authorized-keys.js';

const ann = newKey();
const bob = newKey();

test('comments, blank lines, tabs and CRLF are all allowed', () => {
	const text = `# friends\r\n\r\n  ${ann.line} Ann's "old laptop\r\n${bob.line.replace(' ', '\t')}`;
	expect(parseAuthorizedKeys(text)).toEqual({
		keys: new Map([
			[ann.fingerprint, `Ann's "old laptop`],
			[bob.fingerprint, ''],
		]),
		refused: [],
	});
});

test.each(['no-port-forwarding,no-X11-forwarding,no-agent-forwarding,no-user-rc', 'restrict,pty'])(
	'%s asks for what is enforced anyway',
	options => {
		expect([...parseAuthorizedKeys(`${options} ${ann.line}`).keys.keys()]).toEqual([
			ann.fingerprint,
		]);
	},
);

test.each([
	['from="192.0.2.*,198.51.100.1"', 'from'],
	[`no-user-rc,command="echo \\" ${bob.line} x"`, 'command'],
	['expiry-time="20200101"', 'expiry-time'],
	['cert-authority', 'cert-authority'],
	['no-pty', 'no-pty'],
	['restrict', 'restrict'],
	['pty,restrict', 'restrict'],
])('%s is refused by name', (options, name) => {
	const {keys, refused} = parseAuthorizedKeys(`${bob.line}\n${options} ${ann.line}`);
	expect(refused).toEqual([expect.stringContaining(`Line 2 has the option "${name}"`)]);
	expect([...keys.keys()]).toEqual([bob.fingerprint]);
});

test.each([
	[ann.text, 'Line 1 is not a public key'],
	[ann.line.slice(0, 40), 'Line 1 has a damaged key'],
	['ssh-ed25519', 'Line 1 has a damaged key'],
	[ann.line.replace('ssh-ed25519', 'ssh-rsa'), 'Line 1 has a damaged key'],
	['sk-ssh-ed25519@openssh.com AAAA', 'type "sk-ssh-ed25519@openssh.com"'],
])('bad line %# is refused', (text, reason) => {
	const {keys, refused} = parseAuthorizedKeys(text);
	expect([keys.size, refused[0]]).toEqual([0, expect.stringContaining(reason)]);
});
