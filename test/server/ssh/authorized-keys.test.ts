import {expect, test} from 'vitest';
import {newKey} from '../../../scripts/harness/ssh-keys.js';
import {parseAuthorizedKeys} from '../../../source/server/ssh/authorized-keys.js';

const ann = newKey();
const bob = newKey();

test('comments, blank lines, tabs and CRLF are all allowed', () => {
	const text = `# friends\r\n\r\n  ${ann.line} Ann's "old laptop\r\n${bob.line.replace(' ', '\t')}`;
	expect(parseAuthorizedKeys(text).value).toEqual(new Set([ann.fingerprint, bob.fingerprint]));
});

test.each(['no-port-forwarding,no-X11-forwarding,no-agent-forwarding,no-user-rc', 'restrict,pty'])(
	'%s asks for what is enforced anyway',
	options => {
		expect(parseAuthorizedKeys(`${options} ${ann.line}`).value).toEqual(new Set([ann.fingerprint]));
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
	const {reason} = parseAuthorizedKeys(`${bob.line}\n${options} ${ann.line}`);
	expect(reason).toContain(`line 2 has the option "${name}"`);
});

test.each([
	['# nobody\n', 'there are no keys'],
	[ann.text, 'line 1 is not a public key'],
	[ann.line.slice(0, 40), 'line 1 has a damaged key'],
	['ssh-ed25519', 'line 1 has a damaged key'],
	[ann.line.replace('ssh-ed25519', 'ssh-rsa'), 'line 1 has a damaged key'],
	['sk-ssh-ed25519@openssh.com AAAA', 'type "sk-ssh-ed25519@openssh.com"'],
])('bad file %# is refused', (text, reason) => {
	expect(parseAuthorizedKeys(text).reason).toContain(reason);
});
