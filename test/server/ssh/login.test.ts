import ssh2 from 'ssh2';
import {expect, test} from 'vitest';
import {parseAuthorizedKeys} from '../../../source/server/ssh/authorized-keys.js';
import {logIn} from '../guest-client.js';
import {newKey} from '../keys.js';
import {openSsh} from '../openssh.js';
import {testServer} from '../test-server.js';

const turnedAway = 'All configured authentication methods failed';

/** Offers one key and signs with another. */
function mismatchedAgent(offered, signer) {
	return Object.assign(new ssh2.BaseAgent(), {
		getIdentities: done => done(undefined, [offered.parsed]),
		sign: (_key, data, _options, done) => done(undefined, signer.parsed.sign(data)),
	});
}

test.each(['ed25519', 'ecdsa', 'rsa'])('OpenSSH gets in with a listed %s key only', async type => {
	const authorizedKeys = new Set();
	const {port, log} = await testServer({authorizedKeys});
	const ssh = openSsh(port, type);
	expect((await ssh.run(['ann@127.0.0.1'])).stderr).toContain('Permission denied (publickey)');

	const [fingerprint] = parseAuthorizedKeys(ssh.publicKey()).value;
	authorizedKeys.add(fingerprint);
	const ann = ssh.open(['ann@127.0.0.1']);
	await ann.waitFor('Welcome, ann');
	ann.press('q');
	expect((await ann.exited).exitCode).toBe(0);
	expect(log).toContain(`guest 2: logged in as ann with ${fingerprint}`);
});

test('a list of keys keeps out a guest with none', async () => {
	const {port} = await testServer({authorizedKeys: new Set([newKey().fingerprint])});
	await expect(logIn(port, {password: 'please'})).rejects.toThrow(turnedAway);
});

test('a listed key is of no use without its signature', async () => {
	const ann = newKey();
	const {port} = await testServer({authorizedKeys: new Set([ann.fingerprint])});
	await expect(logIn(port, {agent: mismatchedAgent(ann, newKey())})).rejects.toThrow(turnedAway);
	(await logIn(port, {agent: mismatchedAgent(ann, ann)})).client.end();
});

test("on an open server, somebody else's public key does not get their seat", async () => {
	const key = newKey();
	const {guest, pair, log} = await testServer();
	await pair({privateKey: key.text});
	const eve = await guest({username: 'ann', agent: mismatchedAgent(key, newKey())});
	await eve.waitFor('Welcome');
	expect(log).toContain('guest 3: logged in as ann with no key');
});

test('attempts to log in are limited', async () => {
	const authorizedKeys = new Set([newKey().fingerprint]);
	const {port, log} = await testServer({authorizedKeys, limits: {loginAttempts: 2}});
	const authHandler = [1, 2, 3].map(() => ({type: 'publickey', username: 'a', key: newKey().text}));
	await expect(logIn(port, {authHandler})).rejects.toThrow('closed');
	expect(log).toContain('guest 1: closed: too many attempts to log in');
});
