import ssh2 from 'ssh2';
import {expect, test} from 'vitest';
import {logIn} from '../../../scripts/harness/guest-client.js';
import {newKey} from '../../../scripts/harness/ssh-keys.js';
import {parseAuthorizedKeys} from '../../../source/server/ssh/authorized-keys.js';
import {answerLogin} from '../../../source/server/ssh/login.js';
import {createStore} from '../../../source/state/store.js';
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
	const authorizedKeys = createStore(parseAuthorizedKeys(''));
	const {port, log} = await testServer({authorizedKeys});
	const ssh = openSsh(port, type);
	expect((await ssh.run(['ann@127.0.0.1'])).stderr).toContain('Permission denied (publickey)');

	authorizedKeys.setState(parseAuthorizedKeys(ssh.publicKey()));
	const [fingerprint] = authorizedKeys.getState().keys.keys();
	const ann = ssh.open(['ann@127.0.0.1']);
	await ann.waitFor('Welcome, ann');
	ann.press('q');
	expect((await ann.exited).exitCode).toBe(0);
	expect(log).toContain(`guest 2: logged in as ann with ${fingerprint}`);
});

test('a list of keys keeps out a guest with none', async () => {
	const {port} = await testServer({
		authorizedKeys: createStore(parseAuthorizedKeys(newKey().line)),
	});
	await expect(logIn(port, {password: 'please'})).rejects.toThrow(turnedAway);
});

test('a listed key is of no use without its signature', async () => {
	const ann = newKey();
	const {port} = await testServer({authorizedKeys: createStore(parseAuthorizedKeys(ann.line))});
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
	const authorizedKeys = createStore(parseAuthorizedKeys(newKey().line));
	const {port, log} = await testServer({authorizedKeys, limits: {loginAttempts: 2}});
	const authHandler = [1, 2, 3].map(() => ({type: 'publickey', username: 'a', key: newKey().text}));
	await expect(logIn(port, {authHandler})).rejects.toThrow('closed');
	expect(log).toContain('guest 1: closed: too many attempts to log in');
});

test.each(['sha256', 'sha512'])(
	'a query about an RSA key with %s is answered in its own words',
	hashAlgo => {
		const key = ssh2.utils.parseKey(ssh2.utils.generateKeyPairSync('rsa', {bits: 1024}).private);
		const query = {
			method: 'publickey',
			username: 'ann',
			hashAlgo,
			key: {algo: 'ssh-rsa', data: key.getPublicSSH()},
		};
		const answers = [];
		answerLogin({...query, accept: () => answers.push(query.key.algo)}, undefined, () => {});
		expect(answers).toEqual([`rsa-sha2-${hashAlgo.slice(3)}`]);
	},
);
