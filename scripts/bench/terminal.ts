// The game on a real pty at 80×24 in truecolor.
import {setTimeout as wait} from 'node:timers/promises';
import {cliPath, keys} from '../harness/pty.js';
import {printMachine, printTable} from './harness.js';
import {
	megabytes,
	openProbed,
	ready,
	sweep,
	timeStart,
	type Usage,
	usageOf,
	using,
} from './probed-game.js';
import {percentile} from './statistics.js';
import {openWire, type Wire} from './wire.js';

type Figures = Record<string, string>;

const median = (values: readonly number[]): number => percentile(values, 0.5);

async function startUp(program: string): Promise<Figures> {
	const bare: number[] = [];
	const game: number[] = [];
	for (let run = 0; run < 21; run++) {
		bare.push(await timeStart());
		game.push(await timeStart(program));
	}

	const [ms, bareMs] = [median(game), median(bare)];
	const ratio = `${(ms / bareMs).toFixed(1)}× \`node -e 0\` (${bareMs.toFixed(0)} ms)`;
	return {'First frame': `${ms.toFixed(0)} ms, ${ratio}`};
}

async function play(wire: Wire): Promise<Figures> {
	const moves = [];
	for (let index = 0; index < 60; index++) {
		moves.push(await wire.exchange(sweep[index % sweep.length] ?? '', 70));
	}

	const drops = [];
	for (const column of '1726354') drops.push(await wire.exchange(column, 200));
	const before = await usageOf(wire);
	const idle = await wire.exchange('', 3000);
	const after = await usageOf(wire);
	const times = moves.map(move => move.ms);
	return {
		'Cursor move, most': `${Math.max(...moves.map(move => move.bytes))} bytes`,
		'Drop with its animation, most': `${Math.max(...drops.map(drop => drop.bytes))} bytes`,
		'Key to screen, median': `${median(times).toFixed(1)} ms`,
		'Key to screen, 95th percentile': `${percentile(times, 0.95).toFixed(1)} ms`,
		'Idle for 3 s': `${idle.bytes} bytes, ${(after.cpuMs - before.cpuMs).toFixed(0)} ms of CPU`,
		'Resident memory': megabytes(after.peakResident),
	};
}

async function slowLink(program: string): Promise<Figures> {
	return using(openWire([program], {bytesPerSecond: 960}), async wire => {
		const firstFrame = await wire.timeUntil(ready).then(() => wire.exchange('', 1));
		await wait(firstFrame.ms + 500);
		for (const key of sweep) {
			wire.press(key);
			await wait(150);
		}

		const {ms} = await wire.exchange(keys.enter, 2000);
		return {
			'At 9,600 baud: first frame': `${(firstFrame.ms / 1000).toFixed(1)} s`,
			'At 9,600 baud: six moves and a drop, last key to last byte': `${(ms / 1000).toFixed(1)} s`,
		};
	});
}

/** Keys that each change the screen, and together leave the game as it was. */
const round: readonly string[] = [
	...sweep,
	...['1', '7', 'u', 'r', 'u', 'u', '4', 'u'],
	...['?', '?', 'm', keys.down, keys.up, 'm'],
];

async function endurance(wire: Wire): Promise<Figures> {
	const heaps: string[] = [];
	let usage: Usage | undefined;
	for (const count of [2000, 9000, 9000]) {
		for (let index = 0; index < count; index++) await wire.poke(round[index % round.length] ?? '');
		await wire.exchange('', 500);
		usage = await usageOf(wire);
		heaps.push(megabytes(usage.heap));
	}

	return {
		'Heap after 2,000, 11,000 and 20,000 keys': heaps.join(', '),
		'Resident memory, peak over those keys': megabytes(usage?.peakResident ?? 0),
	};
}

const figures: Figures = {
	...(await startUp(cliPath)),
	...(await using(await openProbed(cliPath, false), play)),
	...(await slowLink(cliPath)),
	...(await using(await openProbed(cliPath, true), endurance)),
};
printMachine();
printTable(['', 'connect-four'], Object.entries(figures));
