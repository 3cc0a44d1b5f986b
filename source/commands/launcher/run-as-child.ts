// Runs Node as a child on Linux, so that to the shell the two are one process.
import {type ChildProcess, spawn} from 'node:child_process';
import {closeSync, readFileSync} from 'node:fs';
import {constants} from 'node:os';

type Options = {
	readonly env: NodeJS.ProcessEnv;
	/** Open files that the child gets too, besides the standard three. */
	readonly descriptors: readonly number[];
};

const notPassedOn: readonly string[] = [
	// These cannot be caught, or are about this process.
	...['SIGKILL', 'SIGSTOP', 'SIGCHLD', 'SIGPIPE', 'SIGSEGV', 'SIGBUS', 'SIGFPE', 'SIGILL'],
	// These stop and continue a job.
	...['SIGTSTP', 'SIGCONT', 'SIGTTIN', 'SIGTTOU'],
];

function isStopped({pid}: ChildProcess): boolean {
	try {
		return /^State:\s+T/m.test(readFileSync(`/proc/${pid}/status`, 'latin1'));
	} catch {
		return false;
	}
}

/** The shell takes the terminal back when we stop, so the child must have tidied it first. */
function stopWith(child: ChildProcess): void {
	let isStopping: boolean = false;

	function follow(): void {
		if (!isStopping || !isStopped(child)) return;
		isStopping = false;
		process.off('SIGTSTP', askToStop);
		process.kill(process.pid, 'SIGTSTP');
		process.on('SIGTSTP', askToStop);
	}

	function askToStop(): void {
		isStopping = true;
		child.kill('SIGTSTP');
		follow();
	}

	process.on('SIGTSTP', askToStop).on('SIGCHLD', follow);
	process.on('SIGCONT', () => isStopped(child) && child.kill('SIGCONT'));
}

function endAs(exitCode: number | null, signal: NodeJS.Signals | null): never {
	// On exit Node resets each terminal that is still open, and aborts if one has hung up.
	for (const descriptor of [0, 1, 2]) closeSync(descriptor);
	if (!signal) process.exit(exitCode ?? 1);
	process.removeAllListeners(signal).kill(process.pid, signal);
	process.exit(128 + constants.signals[signal]);
}

export function runAsChild(args: readonly string[], {env, descriptors}: Options): ChildProcess {
	const shared = [0, 1, 2, ...descriptors];
	const files = Array.from({length: Math.max(...shared) + 1}, (_, descriptor) =>
		shared.includes(descriptor) ? descriptor : ('ignore' as const),
	);
	// The channel carries nothing. Its end tells the child that we were killed.
	const child = spawn(process.execPath, args, {env, stdio: [...files, 'ipc']});

	// Some signals have two names.
	const names = new Map(Object.entries(constants.signals).map(([name, number]) => [number, name]));
	for (const [number, name] of names) {
		if (!notPassedOn.includes(name)) process.on(name, () => child.kill(number));
	}

	stopWith(child);
	return child.on('exit', endAs);
}
