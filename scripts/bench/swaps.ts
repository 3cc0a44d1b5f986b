// What each swap in swaps.js gains: the game is built without one at a time.

import {execFileSync} from 'node:child_process';
import {cpSync, symlinkSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {writeAtomically} from '../build-engine.js';
import {type BundleOptions, bundle, root} from '../bundle.js';
import {createHome} from '../harness/home.js';
import {cliPath} from '../harness/pty.js';
import {type Swaps, swaps} from '../swaps.js';
import {printMachine, printTable} from './harness.js';
import {megabytes, openProbed, scratch, sweep, timeStart, usageOf, using} from './probed-game.js';
import {ask, startProbed} from './probed-server.js';
import {addWatcher, type Game, paces, pressKeys, seatPair} from './server-guests.js';
import {percentile} from './statistics.js';
import type {Wire} from './wire.js';

type Variant = {readonly name: string; readonly swaps: Swaps};

const starts: number = 21;
const moveRounds: number = 3;
const movesPerRound: number = 300;
const serverGames: number = 20;

/** These mend faults, and are not for speed. */
const needed: readonly string[] = ['no signal handlers', 'no developer tools'];
const optional: readonly string[] = Object.keys(swaps).filter(name => !needed.includes(name));

const needingGrid: readonly string[] = ['frames as cells'];

function without(...names: readonly string[]): Swaps {
	const gone = names.includes('grid') ? [...names, ...needingGrid] : names;
	return Object.fromEntries(Object.entries(swaps).filter(([name]) => !gone.includes(name)));
}

const variants: readonly Variant[] = [
	{name: 'as shipped', swaps},
	...optional.map(name => ({name: `without ${name}`, swaps: without(name)})),
	{name: 'without any of these', swaps: without(...optional)},
];

async function build(options: BundleOptions): Promise<{program: string; bytes: number}> {
	const {files} = await bundle(options);
	// The engine's files.
	cpSync(dirname(cliPath), options.outdir, {recursive: true});
	for (const {path, contents} of files) await writeAtomically(path, contents);
	await writeAtomically(join(options.outdir, 'package.json'), '{"type": "module"}');
	const bytes = files.reduce((sum, {contents}) => sum + contents.length, 0);
	return {program: join(options.outdir, 'cli.js'), bytes};
}

async function heapKept({name, swaps}: Variant): Promise<number> {
	const outdir = join(scratch, `${name}, new texts`);
	const {program} = await build({outdir, swaps, entry: 'scripts/bench/new-texts.tsx'});
	return Number(execFileSync(process.execPath, ['--expose-gc', program], {encoding: 'utf8'}));
}

async function cpuPerMove(wire: Wire): Promise<number> {
	const before = await usageOf(wire);
	for (let move = 0; move < movesPerRound; move++)
		await wire.poke(sweep[move % sweep.length] ?? '');
	return ((await usageOf(wire)).cpuMs - before.cpuMs) / movesPerRound;
}

async function loadServer(program: string): Promise<{keyMs: number; resident: number}> {
	const server = await startProbed(program, createHome());
	const games: Game[] = [];
	while (games.length < serverGames) {
		const game = await seatPair(server.port, paces[0]);
		await addWatcher(server.port, game);
		games.push(game);
	}

	const before = await ask(server);
	const {keys} = await pressKeys(games, 200, 6);
	const after = await ask(server);
	await server.stop();
	return {keyMs: (after.cpuMs - before.cpuMs) / keys.length, resident: after.peakResident};
}

// Where the server finds libsql.
symlinkSync(join(root, 'node_modules'), join(scratch, 'node_modules'));
const builds = [];
for (const variant of variants) {
	const {name, swaps} = variant;
	const built = await build({outdir: join(scratch, name), swaps});
	builds.push({
		name,
		...built,
		heap: await heapKept(variant),
		startMs: [] as number[],
		moveMs: [] as number[],
		served: [] as Awaited<ReturnType<typeof loadServer>>[],
	});
}

// The builds take turns, so that a busy moment slows them all alike.
const bareMs: number[] = [];
for (let round = 0; round < starts; round++) {
	bareMs.push(await timeStart());
	for (const {program, startMs} of builds) startMs.push(await timeStart(program));
}

for (let round = 0; round < moveRounds; round++) {
	for (const {program, moveMs, served} of builds) {
		moveMs.push(await using(await openProbed(program, false), cpuPerMove));
		served.push(await loadServer(program));
	}
}

const bare: number = percentile(bareMs, 0.5);
printMachine();
printTable(
	[
		'build',
		`first frame (\`node -e 0\`: ${bare.toFixed(0)} ms)`,
		'CPU a cursor move',
		"the server's CPU a key",
		'its peak resident',
		'heap kept by 10,000 new texts',
		'code',
	],
	builds.map(({name, startMs, moveMs, served, heap, bytes}) => [
		name,
		`${percentile(startMs, 0.5).toFixed(0)} ms, ${(percentile(startMs, 0.5) / bare).toFixed(1)}×`,
		`${percentile(moveMs, 0.5).toFixed(2)} ms`,
		`${percentile(
			served.map(({keyMs}) => keyMs),
			0.5,
		).toFixed(2)} ms`,
		megabytes(
			percentile(
				served.map(({resident}) => resident),
				0.5,
			),
		),
		megabytes(heap),
		`${(bytes / 1000).toFixed(0)} kB`,
	]),
);
