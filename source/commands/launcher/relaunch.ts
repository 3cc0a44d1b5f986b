// Node reserves up to 10 GB of addresses for each WebAssembly memory, to save checking its bounds.
// The layout engine, SSH and the two kernels have one each. Only a new Node can do without.
import {existsSync} from 'node:fs';
import {addressLimit} from './address-space.js';

/** Kilobytes that leave room for all four. */
const usualAddressSpace: number = 50_000_000;

const checkBounds: string = '--disable-wasm-trap-handler';

/** Without the second, one memory would reserve all that is left. A page is 64 KB. */
const flags: readonly string[] = [checkBounds, '--wasm-max-mem-pages=1024'];

type Execve = (program: string, args: readonly string[], env: NodeJS.ProcessEnv) => never;

export function isCramped(): boolean {
	return addressLimit() < usualAddressSpace;
}

export function isRelaunched(): boolean {
	return flags.every(flag => process.execArgv.includes(flag));
}

/** A shell turns `<(…)` into such a path, and Node would close it on the way. */
function descriptorsNamedIn(args: readonly string[]): number[] {
	return args
		.flatMap(arg => /\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(arg)?.[1] ?? [])
		.map(Number)
		.filter(descriptor => descriptor > 2 && existsSync(`/proc/self/fd/${descriptor}`));
}

/** Runs the same command again, in a Node that needs about 2 GB of addresses. */
export async function relaunch(refuse: (reason: string) => void): Promise<void> {
	const {execPath, execArgv, argv, versions} = process;
	if (!process.allowedNodeEnvironmentFlags.has(checkBounds)) {
		return refuse(
			`Node ${versions.node} cannot run the game under ulimit -v. Install Node 20.15, or 22.2 or later.`,
		);
	}

	const args = [...execArgv, ...flags, ...argv.slice(1)];
	// glibc would reserve 64 MB for each thread.
	const env = {...process.env, MALLOC_ARENA_MAX: '1'};
	const descriptors = descriptorsNamedIn(argv);
	// From 22.15, Node can take this process's place.
	const {execve} = process as {execve?: Execve};
	if (execve && descriptors.length === 0) execve(execPath, [execPath, ...args], env);

	const {runAsChild} = await import('./run-as-child.js');
	runAsChild(args, {env, descriptors}).on('error', error =>
		refuse(`Cannot start Node again to fit under ulimit -v (${error.message}).`),
	);
}
