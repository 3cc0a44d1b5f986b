// The built server under load on loopback: its start, key to screen, memory, and the heap after churn.

import {execFileSync} from 'node:child_process';
import {join} from 'node:path';
import {setTimeout as wait} from 'node:timers/promises';
import {parseArgs} from 'node:util';
import type {BuiltServer} from '../harness/built-server.js';
import {createHome} from '../harness/home.js';
import {cliPath} from '../harness/pty.js';
import {printMachine, printTable} from './harness.js';
import {megabytes} from './probed-game.js';
import {ask, raisedLimits, startProbed} from './probed-server.js';
import {
	addWatcher,
	arrive,
	dropDisc,
	type Game,
	paces,
	playMaster,
	pressKeys,
	seatPair,
} from './server-guests.js';
import {percentile, sum} from './statistics.js';

const {values: flags} = parseArgs({
	options: {
		rates: {type: 'string', default: '400'},
		seconds: {type: 'string', default: '20'},
		stored: {type: 'string', default: '100000'},
		/** With fewer, the heap is still warming up. */
		connections: {type: 'string', default: '4000'},
		/** All the watchers on one game, and not one on each. */
		crowd: {type: 'boolean', default: false},
		/** Guests who play Master meanwhile, without a pause. */
		masters: {type: 'string', default: '0'},
		/** The dist/cli.js of another clone, which takes turns with this one. */
		beside: {type: 'string'},
		/** A folder for a CPU profile of each run's keys. */
		profile: {type: 'string'},
	},
});

const gameCount: number = 100;
const watcherCount: number = 100;
const targets = {
	keysPerSecond: 400,
	latencyMs: 50,
	resident: 400e6,
	readyMs: 1000,
	heapGrowth: 1e6,
};

const inMs = (ms: number): string => `${ms.toFixed(0)} ms`;

/** In a process of its own, since on Linux a child's peak memory starts at its parent's size. */
function fillFolder(folder: string, program: string): void {
	// Another build may have another version of the database.
	const script = join(program, '../../scripts/bench/server-folder.ts');
	execFileSync(process.execPath, [...process.execArgv, script, folder, flags.stored]);
}

function check(isMet: boolean, target: string): void {
	if (isMet) return;
	console.error(`Missed: ${target}`);
	process.exitCode = 1;
}

async function stop(server: BuiltServer): Promise<void> {
	await server.stop();
	for (const line of server.log) check(!/error|warning/.test(line), `a clean log (${line})`);
}

/** A third of the games are at each pace, with the minute last so that no clock runs out. */
async function seatEveryone(port: number): Promise<Game[]> {
	const games: Game[] = [];
	while (games.length < gameCount) {
		const pace = paces[Math.floor((games.length * paces.length) / gameCount)] ?? paces[0];
		const game = await seatPair(port, pace);
		const watchers = flags.crowd
			? games.length === 0
				? watcherCount
				: 0
			: watcherCount / gameCount;
		while (game.watchers.length < watchers) await addWatcher(port, game);
		games.push(game);
	}

	return games;
}

async function measureLoad(program: string, rate: number): Promise<string[]> {
	const home = createHome();
	fillFolder(home.data, program);
	const began = performance.now();
	const server = await startProbed(program, home);
	const first = await arrive(server.port);
	await first.waitFor('Welcome');
	const readyMs = performance.now() - began;
	const atStart = await ask(server);
	first.drop();

	const games = await seatEveryone(server.port);
	const ending = new AbortController();
	const masters = Array.from({length: Number(flags.masters)}, () =>
		playMaster(server.port, ending.signal),
	);
	// Seating is a load of its own, which would have the run begin with animation off.
	await wait(11_000);
	const before = await ask(server, {startProfile: flags.profile !== undefined});
	const ownBefore = process.cpuUsage();
	const times = await pressKeys(games, rate, Number(flags.seconds));
	const own = process.cpuUsage(ownBefore);
	const after = await ask(server, {
		saveProfile: flags.profile && join(flags.profile, `${rate}.cpuprofile`),
	});
	ending.abort();
	const replies = sum(await Promise.all(masters));
	if (replies > 0) console.log(`Master played ${replies} moves meanwhile.\n`);
	await stop(server);

	check(readyMs <= targets.readyMs, `ready within ${inMs(targets.readyMs)}`);
	if (rate <= targets.keysPerSecond) {
		check(
			percentile(times.keys, 0.95) <= targets.latencyMs,
			`${inMs(targets.latencyMs)} to the screen`,
		);
		check(
			percentile(times.watchers, 0.95) <= targets.latencyMs,
			`${inMs(targets.latencyMs)} to the watchers`,
		);
		check(after.peakResident <= targets.resident, `${megabytes(targets.resident)} resident`);
	}

	return [
		program === cliPath ? String(rate) : `${rate}, the other build`,
		...[0.5, 0.95, 0.99].map(fraction => inMs(percentile(times.keys, fraction))),
		inMs(percentile(times.watchers, 0.95)),
		`${((after.cpuMs - before.cpuMs) / times.keys.length).toFixed(1)} ms`,
		`${((own.user + own.system) / 1000 / times.keys.length).toFixed(1)} ms`,
		megabytes(after.peakResident),
		`${inMs(readyMs)} (${inMs(atStart.cpuMs)} of CPU)`,
	];
}

/** Pairs with no keys come, play a move, and go: one by quitting and one by losing the connection. */
async function churn(server: BuiltServer, connections: number): Promise<number> {
	for (let visits = 0; visits < connections; visits += 2) {
		const game = await seatPair(server.port, paces[0], false);
		await dropDisc(game);
		const [red, yellow] = game.players;
		red.drop();
		yellow.press('q');
		await yellow.exited;
	}

	const tally = (pattern: RegExp): number => server.log.filter(line => pattern.test(line)).length;
	const signal = AbortSignal.timeout(10_000);
	while (tally(/connected from|\(red\) sat down/) > tally(/closed:|freed/))
		await wait(100, 0, {signal});
	return (await ask(server, {collect: true})).heap;
}

async function measureChurn(connections: number): Promise<void> {
	const server = await startProbed(cliPath, createHome(), `${raisedLimits},gameDays=0.000001`);
	const {heap: cold} = await ask(server, {collect: true});
	// The first guests have the code compiled and optimised, which stays on the heap.
	const warm = await churn(server, connections);
	const after = await churn(server, connections);
	await stop(server);
	printTable(
		['heap at the start', `after ${connections} connections`, `after ${connections} more`],
		[[cold, warm, after].map(megabytes)],
	);
	check(after - warm <= targets.heapGrowth, 'a heap that does not grow');
}

printMachine();
console.log(
	`${2 * gameCount} players and ${watcherCount} watchers, with ${flags.stored} stored games\n`,
);
const rows: string[][] = [];
for (const rate of flags.rates.split(',').filter(Boolean)) {
	for (const program of [cliPath, flags.beside ?? []].flat())
		rows.push(await measureLoad(program, Number(rate)));
}

const latencies = ['median', '95th percentile', '99th percentile', "watchers' 95th"];
printTable(
	[
		'keys a second',
		...latencies,
		'CPU a key',
		"the clients' CPU a key",
		'peak resident',
		'start to first lobby',
	],
	rows,
);
if (Number(flags.connections) > 0) await measureChurn(Number(flags.connections));
