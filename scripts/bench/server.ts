// The built server under load on loopback: key to screen, resident memory, and the heap after churn.
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {createInterface} from 'node:readline';
import {setTimeout as wait} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';
import {parseArgs} from 'node:util';
import {generateKey} from '../../source/server/ssh/host-key.js';
import {connectGuest, type GuestClient, invitationCode} from '../../test/server/guest-client.js';
import {createHome} from '../../test/support/home.js';
import {printMachine, printTable} from './harness.js';
import {percentile} from './statistics.js';

type Usage = {readonly cpuMs: number; readonly peakResident: number; readonly heap: number};

type ServerUnderTest = {
	readonly port: number;
	ask(question: 'usage' | 'collect'): Promise<Usage>;
	/** Resolves when every connection has closed and every room is freed. */
	emptied(): Promise<void>;
	stop(): Promise<void>;
};

type Pair = {readonly guests: readonly [GuestClient, GuestClient]; moves: number};

const {values: flags} = parseArgs({
	options: {
		rates: {type: 'string', default: '50,200'},
		seconds: {type: 'string', default: '20'},
		connections: {type: 'string', default: '1000'},
	},
});

const gameCount: number = 50;
const keysPerMove: number = 4;
const drawnGame: string = '242557612744755647536412737611614163322533';
const targets = {keysPerSecond: 50, latencyMs: 100, resident: 300e6, heapGrowth: 1e6} as const;
const myTurn: string = 'Your turn';

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
const pathOf = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

async function startServer(): Promise<ServerUnderTest> {
	const home = createHome();
	const limits = 'connectionsPerAddress=200,roomsPerAddress=100,holdSeconds=0.1';
	const node = ['--expose-gc', '--import', pathOf('server-probe.js')];
	const child = spawn(
		process.execPath,
		[...node, pathOf('../../dist/cli.js'), 'serve', '--port', '0'],
		{env: {...home.env, CONNECT_FOUR_LIMITS: limits}, stdio: ['ignore', 'pipe', 'inherit', 'ipc']},
	);
	process.once('exit', () => {
		child.kill();
		home.remove();
	});
	if (!child.stdout) throw new Error('The server has no output.');

	const log = createInterface({input: child.stdout});
	const [greeting] = await once(log, 'line');
	let open: number = 0;
	log.on('line', line => {
		if (/connected from|\(red\) sat down/.test(line)) open++;
		if (/closed:|freed/.test(line)) open--;
		if (line.includes('error')) throw new Error(line);
	});

	return {
		port: Number(/:(\d+)\./.exec(greeting)?.[1]),
		async ask(question: 'usage' | 'collect'): Promise<Usage> {
			child.send(question);
			return (await once(child, 'message'))[0];
		},
		async emptied(): Promise<void> {
			while (open > 0) await once(log, 'line', {signal: AbortSignal.timeout(10_000)});
		},
		async stop(): Promise<void> {
			child.kill();
			await once(child, 'exit');
		},
	};
}

let guestCount: number = 0;

/** Every guest has a name and a key of their own, so that nothing kept by either can hide. */
async function seatPair(port: number): Promise<Pair> {
	const arrive = (command: string): Promise<GuestClient> =>
		connectGuest(port, {
			command,
			username: `guest${++guestCount}`,
			privateKey: generateKey(),
			env: {COLORTERM: 'truecolor'},
		});
	const red = await arrive('new');
	const yellow = await arrive(`join ${invitationCode(await red.waitFor(/join \w+/))}`);
	await Promise.all([red.waitFor(myTurn), yellow.waitFor('Their turn')]);
	return {guests: [red, yellow], moves: 0};
}

/** The column that the disc above the board is over. */
function cursorOn(screen: string): number {
	const left = screen.slice(screen.search(/^ *\S/m)).search(/\S/);
	const labels = /^ +1 +2 .*/m.exec(screen)?.[0] ?? '';
	return [...'1234567'].findIndex(digit => labels.indexOf(digit) >= left);
}

/** Done when both screens show the move. */
async function dropDisc(pair: Pair): Promise<void> {
	const [red, yellow] = pair.guests;
	const [mover, other] = pair.moves % 2 === 0 ? [red, yellow] : [yellow, red];
	mover.press(drawnGame.charAt(pair.moves++));
	await Promise.all([mover.waitFor('Their turn'), other.waitFor(myTurn)]);
}

async function moveCursor(guest: GuestClient): Promise<void> {
	const from = cursorOn(guest.screen());
	const to = from === 0 || (from < 6 && Math.random() < 0.5) ? from + 1 : from - 1;
	guest.press(to > from ? '\u001b[C' : '\u001b[D');
	await guest.waitFor(screen => cursorOn(screen) === to);
}

function pressKey(pair: Pair): Promise<void> {
	const drops = Math.random() < 1 / keysPerMove && pair.moves < drawnGame.length - 1;
	return drops ? dropDisc(pair) : moveCursor(pair.guests[Math.random() < 0.5 ? 0 : 1]);
}

/** Keys fall due at random, and are timed from then: one that must wait for its game counts that too. */
async function pressKeys(pairs: readonly Pair[], rate: number, seconds: number): Promise<number[]> {
	const times: number[] = [];
	const queues = pairs.map(() => Promise.resolve());
	const start = performance.now();
	const offsets = Array.from({length: rate * seconds}, () => Math.random() * seconds * 1000);
	for (const [index, offset] of offsets.sort((a, b) => a - b).entries()) {
		const due = start + offset;
		while (due > performance.now()) await wait(due - performance.now());
		const game = index % pairs.length;
		queues[game] = (queues[game] as Promise<void>).then(async () => {
			await pressKey(pairs[game] as Pair);
			times.push(performance.now() - due);
		});
	}

	await Promise.all(queues);
	return times;
}

function check(isMet: boolean, target: string): void {
	if (isMet) return;
	console.error(`Missed: ${target}`);
	process.exitCode = 1;
}

async function measureLoad(rate: number): Promise<string[]> {
	const server = await startServer();
	const pairs: Pair[] = [];
	while (pairs.length < gameCount) pairs.push(await seatPair(server.port));
	// Seating is a load of its own, which would have the run begin with animation off.
	await wait(11_000);

	const before = await server.ask('usage');
	const times = await pressKeys(pairs, rate, Number(flags.seconds));
	const after = await server.ask('usage');
	await server.stop();

	if (rate <= targets.keysPerSecond) {
		check(percentile(times, 0.95) <= targets.latencyMs, `${targets.latencyMs} ms to the screen`);
		check(after.peakResident <= targets.resident, `${megabytes(targets.resident)} resident`);
	}

	return [
		String(rate),
		...[0.5, 0.95, 0.99].map(fraction => `${percentile(times, fraction).toFixed(0)} ms`),
		`${((after.cpuMs - before.cpuMs) / times.length).toFixed(1)} ms`,
		megabytes(after.peakResident),
	];
}

/** Pairs come, play a move, and go: one by quitting and one by losing the connection. */
async function churn(server: ServerUnderTest, connections: number): Promise<number> {
	const lanes = 5;
	const visitInTurn = async (): Promise<void> => {
		for (let visits = 0; visits < connections / lanes / 2; visits++) {
			const pair = await seatPair(server.port);
			await dropDisc(pair);
			const [red, yellow] = pair.guests;
			red.drop();
			yellow.press('q');
			await yellow.exited;
		}
	};

	await Promise.all(Array.from({length: lanes}, visitInTurn));
	await server.emptied();
	return (await server.ask('collect')).heap;
}

async function measureChurn(connections: number): Promise<void> {
	const server = await startServer();
	const {heap: cold} = await server.ask('collect');
	// The first guests have the code compiled and optimised, which stays on the heap.
	const warm = await churn(server, connections);
	const after = await churn(server, connections);
	await server.stop();
	printTable(
		['heap at the start', `after ${connections} connections`, `after ${connections} more`],
		[[cold, warm, after].map(megabytes)],
	);
	check(after - warm <= targets.heapGrowth, 'a heap that does not grow');
}

printMachine();
const rows: string[][] = [];
for (const rate of flags.rates.split(',').filter(Boolean))
	rows.push(await measureLoad(Number(rate)));
printTable(
	['keys a second', 'median', '95th percentile', '99th percentile', 'CPU a key', 'peak resident'],
	rows,
);
if (Number(flags.connections) > 0) await measureChurn(Number(flags.connections));
