// The other real clients. OpenSSH is in every other file.
import {execFileSync} from 'node:child_process';
import {join} from 'node:path';
import {setTimeout} from 'node:timers/promises';
import {expect, test} from 'vitest';
import {invitationCode} from '../../../scripts/harness/guest-client.js';
import {playMoves} from '../../../scripts/harness/playing.js';
import {launch, temporaryHome} from '../../support/command.js';
import {needs} from '../../support/programs.js';
import {testServer} from '../test-server.js';

test('Dropbear and PuTTY play each other with their keys, and keepalives are answered', async () => {
	needs('dbclient', 'dropbearkey', 'plink', 'puttygen');
	const {hostKey, port, log} = await testServer();
	const home = temporaryHome();
	const [annKey, bobKey] = ['ann', 'bob.ppk'].map(name => join(home.path, name));
	const quietly = {stdio: 'ignore', env: home.env};
	execFileSync('dropbearkey', ['-t', 'ed25519', '-f', annKey], quietly);
	const noPassphrase = ['--new-passphrase', '/dev/null'];
	execFileSync('puttygen', ['-t', 'ed25519', '-o', bobKey, ...noPassphrase], quietly);

	const dropbear = ['dbclient', '-y', '-y', '-K', '1', '-t', '-i', annKey, '-p', String(port)];
	const ann = launch(['ann@127.0.0.1', 'new'], {command: dropbear, home});
	const code = invitationCode(await ann.waitFor(/join \w+/));
	// With -K 1, Dropbear gives up after three seconds without an answer.
	const limits = setTimeout(4500);

	const putty = ['plink', '-batch', '-noagent', '-noshare', '-t', '-i', bobKey, '-P', String(port)];
	const pinned = ['-hostkey', hostKey.fingerprint];
	const bob = launch([...pinned, 'bob@127.0.0.1', 'join', code], {command: putty, home});
	await playMoves(ann, bob, '1212');
	await limits;
	await playMoves(ann, bob, '121');
	await Promise.all([ann.waitFor('ann wins'), bob.waitFor('ann wins')]);
	expect(log.filter(event => /logged in as (ann|bob) with SHA256/.test(event))).toHaveLength(2);

	for (const player of [ann, bob]) {
		player.press('q');
		expect((await player.exited).exitCode).toBe(0);
		expect(player.screen()).toContain('Moves: 1212121');
	}
});
