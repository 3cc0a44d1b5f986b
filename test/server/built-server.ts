// The built server as a child process, on loopback. Scripts use this too.
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {createInterface} from 'node:readline';
import type {Home} from '../support/home.js';
import {cliPath} from '../support/pty.js';

export type BuiltServer = Awaited<ReturnType<typeof startBuiltServer>>;

export async function startBuiltServer(home: Home, limits: string, node: readonly string[] = []) {
	const child = spawn(process.execPath, [...node, cliPath, 'serve', '--port', '0'], {
		env: {...home.env, CONNECT_FOUR_LIMITS: limits},
		stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
	});
	const killChild = (): void => void child.kill('SIGKILL');
	process.once('exit', killChild);
	const exited = once(child, 'exit').then(() => void process.off('exit', killChild));

	const log: string[] = [];
	const lines = createInterface({input: child.stdout as NodeJS.ReadableStream});
	lines.on('line', line => log.push(line));
	await Promise.race([once(lines, 'line'), exited]);
	const port = Number(/:(\d+)\./.exec(log[0] ?? '')?.[1]);
	if (!port) throw new Error('The server did not start.');

	async function stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
		child.kill(signal);
		await exited;
	}

	return {child, port, log, stop};
}
