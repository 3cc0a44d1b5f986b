// The benchmark's players and watchers. A key is timed until a headless terminal shows it.
import {setTimeout as wait} from 'node:timers/promises';
import {generateKey} from '../../source/server/ssh/host-key.js';
import {connectGuest, type GuestClient} from '../harness/guest-client.js';
import {choose} from '../harness/playing.js';

export type Game = {
	readonly players: readonly [GuestClient, GuestClient];
	readonly watchers: GuestClient[];
	moves: number;
};

/** Milliseconds. */
export type Times = {readonly keys: number[]; readonly watchers: number[]};

/** The keys that choose each pace, and what it is then called. */
export const paces = [
	['', 'no clock'],
	['\u001b[D', '3 days'],
	['\u001b[C', '1 minute'],
] as const;

const keysPerMove: number = 4;
const drawnGame: string = '242557612744755647536412737611614163322533';
const myTurn: string = 'Your turn';
const theirTurn: string = 'Their turn';

let guestCount: number = 0;

/** Every guest has a name of their own, so that nothing kept by name can hide. */
export function arrive(
	port: number,
	command?: string,
	hasKey: boolean = true,
): Promise<GuestClient> {
	const key = hasKey ? {privateKey: generateKey()} : {};
	const env = {COLORTERM: 'truecolor'};
	return connectGuest(port, {command, username: `guest${++guestCount}`, env, ...key});
}

export async function seatPair(
	port: number,
	[keys, name]: (typeof paces)[number],
	hasKeys: boolean = true,
): Promise<Game> {
	const red = await arrive(port, 'play', hasKeys);
	await red.waitFor('no clock');
	red.press(keys);
	await red.waitFor(name);
	const yellow = await arrive(port, 'play', hasKeys);
	await Promise.all([red.waitFor(myTurn), yellow.waitFor(theirTurn)]);
	return {players: [red, yellow], watchers: [], moves: 0};
}

/** `game` must be the newest. */
export async function addWatcher(port: number, game: Game): Promise<void> {
	const watcher = await arrive(port, 'watch');
	await watcher.waitFor('Watching');
	game.watchers.push(watcher);
}

/** A guest who keeps Master thinking: the first move is its dearest, so that is undone and played again. */
export async function playMaster(port: number, signal: AbortSignal): Promise<number> {
	const guest = await arrive(port);
	await choose(guest, 'Play the computer');
	await choose(guest, 'Master');
	const firstReply = /1\. 4 \d/;
	let replies = 0;
	for (; !signal.aborted; replies++) {
		guest.press('4');
		await guest.waitFor(firstReply, 60_000);
		guest.press('u');
		await guest.waitFor(screen => !firstReply.test(screen));
	}

	return replies;
}

/** The column that the disc above the board is over. */
function cursorOn(screen: string): number {
	const left = screen.slice(screen.search(/^ *\S/m)).search(/\S/);
	const labels = /^ +1 +2 .*/m.exec(screen)?.[0] ?? '';
	return [...'1234567'].findIndex(digit => labels.indexOf(digit) >= left);
}

/** Done when both players' screens show the move. */
export async function dropDisc(game: Game): Promise<void> {
	const [red, yellow] = game.players;
	const [mover, other] = game.moves % 2 === 0 ? [red, yellow] : [yellow, red];
	mover.press(drawnGame.charAt(game.moves++));
	await Promise.all([mover.waitFor(theirTurn), other.waitFor(myTurn)]);
}

async function moveCursor(guest: GuestClient): Promise<void> {
	const from = cursorOn(guest.screen());
	const to = from === 0 || (from < 6 && Math.random() < 0.5) ? from + 1 : from - 1;
	guest.press(to > from ? '\u001b[C' : '\u001b[D');
	await guest.waitFor(screen => cursorOn(screen) === to);
}

/** The list of moves has the number of every other one. */
function showsMove(number: number): RegExp {
	return number % 2 === 1
		? new RegExp(` ${number}\\. \\d`)
		: new RegExp(` ${number - 1}\\. \\d \\d`);
}

/** Keys fall due at random, and are timed from then: one that must wait for its game counts that too. */
export async function pressKeys(
	games: readonly Game[],
	rate: number,
	seconds: number,
): Promise<Times> {
	const times: Times = {keys: [], watchers: []};
	const watching: Promise<unknown>[] = [];

	async function pressKey(game: Game, due: number): Promise<void> {
		const drops = Math.random() < 1 / keysPerMove && game.moves < drawnGame.length - 1;
		for (const watcher of drops ? game.watchers : []) {
			const seen = watcher.waitFor(showsMove(game.moves + 1));
			watching.push(seen.then(() => times.watchers.push(performance.now() - due)));
		}

		await (drops ? dropDisc(game) : moveCursor(game.players[Math.random() < 0.5 ? 0 : 1]));
		times.keys.push(performance.now() - due);
	}

	const queues = games.map(() => Promise.resolve());
	const start = performance.now();
	const offsets = Array.from({length: rate * seconds}, () => Math.random() * seconds * 1000);
	for (const [index, offset] of offsets.sort((a, b) => a - b).entries()) {
		const due = start + offset;
		while (due > performance.now()) await wait(due - performance.now());
		const at = index % games.length;
		queues[at] = (queues[at] as Promise<void>).then(() => pressKey(games[at] as Game, due));
	}

	await Promise.all(queues);
	await Promise.all(watching);
	return times;
}
