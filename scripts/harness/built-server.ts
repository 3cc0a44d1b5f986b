// The built server as a child process, on loopback.
import {type ChildProcess, spawn} from 'node:child_process';
import {once} from 'node:events';
import {createInterface} from 'node:readline';
import type {Home} from './home.js';
import {cliPath} from './pty.js';

export type BuiltServer = {
	readonly child: ChildProcess;
	readonly port: number;
	readonly log: readonly string[];
	stop(signal?: NodeJS.Signals): Promise<void>;
};

/** `command` is what Node is given before `serve`. */
export async function startBuiltServer(
	home: Home,
	limits: string,
	command: readonly string[] = [cliPath],
): Promise<BuiltServer> {
	const child = spawn(process.execPath, [...command, 'serve', '--port', '0'], {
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
