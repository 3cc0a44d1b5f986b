import {randomInt} from 'node:crypto';
import type {Duplex} from 'node:stream';
import {detectCapabilities, type Environment} from '../../terminal/capabilities.js';
import type {Size} from '../../terminal/frame-diff.js';
import {openFullScreen} from '../../terminal/full-screen.js';
import {messageOf} from '../../text/message.js';
import type {House} from '../house.js';
import {describeSeconds} from '../limits.js';
import type {Log} from '../log.js';
import {createGuest} from '../rooms/guest.js';
import type {Departure} from '../rooms/reducer.js';
import type {Endpoint} from '../ssh/addresses.js';
import type {Identity} from '../ssh/login.js';
import {watchAttention} from './attention.js';
import type {Errand} from './errand.js';
import {gatedScreen} from './gated-screen.js';
import {guestEngine} from './guest-engine.js';
import {createGuestSettings} from './load.js';
import {pacedScreen} from './paced-screen.js';
import {startVisit} from './visit.js';

export type Farewell = {
	readonly departure: Departure;
	/** For the log. */
	readonly cause: string;
	/** For the guest. With one, `ssh` exits with 1. */
	readonly message?: string;
	readonly isServerStopping?: boolean;
};

export type Caller = Identity & {
	readonly network: string;
	readonly endpoint: Endpoint;
	readonly log: Log;
};

export type GameSession = {
	resize(size: Size): void;
	/** Restores the terminal, and returns what is to stay in it. */
	close(farewell: Farewell): Promise<string>;
};

type Options = {
	readonly caller: Caller;
	readonly errand: Errand;
	readonly size: Size;
	readonly environment: Environment;
	/** Asks for the session to be closed. It is never called before `startGame` returns. */
	readonly onEnd: (farewell: Farewell) => void;
};

export function crashFarewell(error: unknown): Farewell {
	return {
		departure: 'dropped',
		cause: `error: ${messageOf(error)}`,
		message: 'Something went wrong on the server. Please connect again.',
	};
}

const replaced: Farewell = {
	departure: 'dropped',
	cause: 'replaced by a newer connection',
	message: 'You have connected again from somewhere else, and the game goes on there.',
};

/** Puts one guest's screens on a channel. */
export function startGame(channel: Duplex, house: House, options: Options): GameSession {
	const {caller, errand, size, environment, onEnd} = options;
	const {limits, venue, isBusy} = house;
	const {name, key, network, endpoint, log} = caller;
	// A screen cannot be taken down from inside its own rendering.
	const end = (farewell: Farewell): void => queueMicrotask(() => onEnd(farewell));
	const onCrash = (error: unknown): void => end(crashFarewell(error));

	const guest = createGuest({name, key, network, onReplaced: (): void => end(replaced)});
	const visit = startVisit(errand, {venue, guest, endpoint, isBusy}, log);
	const settings = createGuestSettings(
		venue.profiles.get(guest.person()).settings,
		own => venue.profiles.change(guest.person(), profile => ({...profile, settings: own})),
		isBusy,
	);

	let hasFlooded: boolean = false;
	const screen = pacedScreen(gatedScreen(openFullScreen(channel, size), visit.pending), {
		keysPerSecond: limits.keysPerSecond,
		onExcess(): void {
			if (!hasFlooded) log(`ignoring keys over ${limits.keysPerSecond} a second`);
			hasFlooded = true;
		},
		onError: onCrash,
	});
	channel.on('data', screen.feed);

	const attention = watchAttention({
		venue,
		guest,
		visit,
		ring: (): void => void (settings.getState().bell && screen.bell()),
		onIdle(): void {
			const message = `No key was pressed for ${describeSeconds(limits.idleSeconds)}, so the connection is closed.`;
			end({departure: 'dropped', cause: 'idle', message});
		},
	});
	screen.onKey(attention.onKey);

	let shown: {unmount(): void} | undefined;
	try {
		shown = house.showGuest(screen, {
			visit,
			computer: {engine: guestEngine(house.engine, log), seed: randomInt(2 ** 32)},
			capabilities: detectCapabilities(environment),
			settings,
			onQuit: (): void => end({departure: 'away', cause: 'quit'}),
			onCrash,
		});
	} catch (error) {
		onCrash(error);
	}

	return {
		resize: screen.resize,
		async close({departure, isServerStopping = false}: Farewell): Promise<string> {
			attention.stop();
			const words = visit.end(departure, isServerStopping);
			try {
				shown?.unmount();
			} catch (error) {
				log(`error: ${messageOf(error)}`);
			}

			// Restoring the terminal waits for its answer, which cannot come once the channel has gone.
			await Promise.race([screen.close(), new Promise(resolve => channel.once('close', resolve))]);
			return words;
		},
	};
}
