import {execFileSync} from 'node:child_process';
import {chmodSync, readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import ssh2 from 'ssh2';
import {expect, onTestFinished, test, vi} from 'vitest';
import {generateKey, loadHostKey} from '../../../source/server/ssh/host-key.js';
import {temporaryHome} from '../../support/command.js';
import {needs} from '../../support/programs.js';

const modeOf = file => statSync(file).mode & 0o777;

test('the key is made once, kept private, and has the fingerprint that OpenSSH gives it', () => {
	needs('ssh-keygen');
	const {data} = temporaryHome();
	const file = join(data, 'host-key');
	const first = loadHostKey(file);
	expect(readdirSync(data)).toEqual(['host-key']);
	expect(modeOf(file)).toBe(0o600);
	const listing = execFileSync('ssh-keygen', ['-lf', file], {encoding: 'utf8'});
	expect(listing.split(' ')[1]).toBe(first.fingerprint);

	chmodSync(file, 0o644);
	expect(loadHostKey(file)).toEqual(first);
	expect(modeOf(file)).toBe(0o600);
});

test.each(['', 'not a key'])('a damaged key (%j) is reported and left as it is', text => {
	const file = join(temporaryHome().path, 'host-key');
	writeFileSync(file, text);
	expect(() => loadHostKey(file)).toThrow(`${file} is damaged`);
	expect(readFileSync(file, 'utf8')).toBe(text);
});

test('a folder that cannot be made is reported', () => {
	const blocker = join(temporaryHome().path, 'file');
	writeFileSync(blocker, '');
	expect(() => loadHostKey(join(blocker, 'host-key'))).toThrow('Cannot keep');
});

test('a new key that cannot be read back is thrown away', () => {
	const generate = vi.spyOn(ssh2.utils, 'generateKeyPairSync');
	onTestFinished(() => generate.mockRestore());
	generate.mockReturnValueOnce({private: 'unreadable', public: ''});
	expect(generateKey()).toContain('OPENSSH PRIVATE KEY');
});
