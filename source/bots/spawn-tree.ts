// Starts a program so that neither it nor its children can outlive us, even if we are killed.
import {type ChildProcess, spawn, spawnSync} from 'node:child_process';
import type {Launch} from './launch.js';

/** Descriptors 0 to 3 are pipes. */
export type Tree = {readonly child: ChildProcess; readonly kill: () => void};

/** Descriptor 4 carries nothing. When our end of it closes, a watcher kills the process group. */
const watched: string = '(read _ <&4; kill -KILL 0) >/dev/null 2>&1 3>&- & exec "$@" 4<&-';

function spawnInGroup({command}: Launch): Tree {
	const words = typeof command === 'string' ? ['/bin/sh', '-c', command] : command;
	const child = spawn('/bin/sh', ['-c', watched, 'sh', ...words], {
		stdio: ['pipe', 'pipe', 'pipe', 'pipe', 'pipe'],
		detached: true,
	});
	return {child, kill: () => child.stdio[4]?.destroy()};
}

/** There, Node's own children end when it does. */
function spawnOnWindows({command}: Launch): Tree {
	const shell = typeof command === 'string';
	const [program = '', ...words] = shell ? [command] : command;
	const child = spawn(program, words, {
		stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
		shell,
		windowsHide: true,
	});
	return {
		child,
		kill(): void {
			if (child.exitCode === null) spawnSync('taskkill', ['/f', '/t', '/pid', `${child.pid}`]);
			child.kill();
		},
	};
}

export function spawnTree(launch: Launch, isWindows: boolean): Tree {
	return isWindows ? spawnOnWindows(launch) : spawnInGroup(launch);
}
