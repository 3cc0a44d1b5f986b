// Real OpenSSH, kept apart from the machine's configuration, keys, agent and known hosts.
import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {onTestFinished} from 'vitest';
import {launch, temporaryHome} from '../support/command.js';
import {needs} from '../support/programs.js';

export function openSsh(port: number, type?: string) {
	needs('ssh', 'ssh-keygen');
	const home = temporaryHome();
	const keyFile = join(home.path, 'key');
	if (type) {
		const size = type === 'rsa' ? ['-b', '2048'] : [];
		execFileSync('ssh-keygen', ['-q', '-t', type, ...size, '-N', '', '-f', keyFile]);
	}

	const settings = [
		`Port=${port}`,
		`UserKnownHostsFile=${join(home.path, 'known_hosts')}`,
		'GlobalKnownHostsFile=/dev/null',
		'StrictHostKeyChecking=accept-new',
		'IdentityAgent=none',
		'IdentitiesOnly=yes',
		`IdentityFile=${type ? keyFile : 'none'}`,
	];
	const options = ['-F', '/dev/null', ...settings.flatMap(setting => ['-o', setting])];

	return {
		home,
		publicKey: () => readFileSync(`${keyFile}.pub`, 'utf8'),
		/** At a terminal. */
		open: (args: string[], more = {}) =>
			launch([...options, ...args], {command: ['ssh'], home, ...more}),
		/** With no terminal, to its end. */
		async run(args: string[], program = 'ssh') {
			const child = spawn(program, [...options, ...args], {
				env: home.env,
				cwd: home.path,
				stdio: ['ignore', 'pipe', 'pipe'],
			});
			onTestFinished(() => void child.kill());
			const said = {stdout: '', stderr: ''};
			for (const name of ['stdout', 'stderr']) {
				child[name].on('data', bytes => {
					said[name] += bytes;
				});
			}

			const [status] = await once(child, 'close');
			return {status, ...said};
		},
	};
}
