// Pairs play as fast as they can, the server is killed, and what they return to is compared with
// the furthest that either was shown. Only screens are believed.
import {setTimeout as wait} from 'node:timers/promises';
import {type BuiltServer, startBuiltServer} from './built-server.js';
import {connectGuest, type GuestClient, type GuestOptions} from './guest-client.js';
import {createHome} from './home.js';
import {withKey} from './ssh-keys.js';

const drawnGame = '242557612744755647536412737611614163322533';
const limits = 'connectionsPerAddress=100,keysPerSecond=1000';
const hasBoard = /Game \d/;

type Pair = {readonly players: readonly GuestOptions[]; shown: number};

/** The moves that a screen lists. Every game is the same draw, so a count says which they are. */
function movesOn(screen: string): number {
	const [, game] = /Game (\d+)/.exec(screen) ?? [];
	if (!game) return 0;
	const rows = [...screen.matchAll(/(\d+)\. [1-7]( [1-7]\b)?/g)];
	const listed = Math.max(0, ...rows.map(([, number, reply]) => Number(number) + (reply ? 1 : 0)));
	const isOver = screen.includes('Review this game');
	return (Number(game) - 1) * drawnGame.length + (isOver ? drawnGame.length : listed);
}

async function seat(server: BuiltServer, pair: Pair): Promise<GuestClient[]> {
	const guests: GuestClient[] = [];
	for (const player of pair.players) {
		const guest = await connectGuest(server.port, {...player, command: 'play'});
		await guest.waitFor(/Game \d|Waiting for/);
		guests.push(guest);
	}

	await Promise.all(guests.map(guest => guest.waitFor(hasBoard)));
	return guests;
}

/** Answers every frame at once, and returns the way to stop. */
function playOn(guest: GuestClient, onScreen: (screen: string) => void): () => void {
	let answered = -1;
	function look(): void {
		if (guest.terminal.modes.synchronizedOutputMode) return;
		const screen = guest.screen();
		onScreen(screen);
		const moves = movesOn(screen);
		if (!screen.includes('Your turn') || moves === answered) return;
		answered = moves;
		guest.press(drawnGame.charAt(moves % drawnGame.length));
	}

	const listener = guest.terminal.onWriteParsed(look);
	// The menu after a game ignores Enter at first.
	const rematch = setInterval(() => {
		if (/❯ (Offer a|Accept the) rematch/.test(guest.screen())) guest.press('\r');
	}, 100);
	look();
	return (): void => {
		listener.dispose();
		clearInterval(rematch);
	};
}

export async function killUnderPlay(
	kills: number,
	pairCount: number = 6,
): Promise<Record<'movesShown' | 'savedAhead' | 'excused', number>> {
	const home = createHome();
	const pairs: Pair[] = Array.from({length: pairCount}, (_, n) => ({
		players: [withKey(`red${n}`), withKey(`yellow${n}`)],
		shown: 0,
	}));
	const counts = {savedAhead: 0, excused: 0};

	async function checkReturn(server: BuiltServer, pair: Pair): Promise<GuestClient[]> {
		const guests = await seat(server, pair);
		const found = Math.min(...guests.map(guest => movesOn(guest.screen())));
		if (found < pair.shown) throw new Error(`${pair.shown} moves were shown, and ${found} kept.`);
		counts.savedAhead += found - pair.shown;
		pair.shown = found;
		return guests;
	}

	async function playUntilKilled(server: BuiltServer, tables: GuestClient[][]): Promise<void> {
		const warned = pairs.map(() => 0);
		const stops = pairs.flatMap((pair, index) =>
			(tables[index] ?? []).map(guest =>
				playOn(guest, screen => {
					if (screen.includes('Not saved yet')) warned[index] = movesOn(screen);
					else pair.shown = Math.max(pair.shown, movesOn(screen));
				}),
			),
		);
		await wait(50 + Math.random() * 950);
		await server.stop('SIGKILL');
		await Promise.all(tables.flat().map(guest => guest.exited));
		for (const stop of stops) stop();
		for (const [index, {shown}] of pairs.entries()) {
			counts.excused += Math.max(0, (warned[index] ?? 0) - shown);
		}
	}

	try {
		for (let round = 0; round <= kills; round++) {
			const server = await startBuiltServer(home, limits);
			try {
				const tables: GuestClient[][] = [];
				for (const pair of pairs) tables.push(await checkReturn(server, pair));
				const fault = server.log.find(line => /damaged|error|NOT SAVED/.test(line));
				if (fault) throw new Error(fault);
				if (round < kills) await playUntilKilled(server, tables);
			} finally {
				await server.stop('SIGKILL');
			}
		}
	} finally {
		home.remove();
	}

	return {...counts, movesShown: pairs.reduce((sum, {shown}) => sum + shown, 0)};
}
