import {randomInt} from 'node:crypto';
import type {Duplex} from 'node:stream';
import {detectCapabilities, type Environment} from '../../terminal/capabilities.js';
import type {Size} from '../../terminal/frame-diff.js';
import {openFullScreen} from '../../terminal/full-screen.js';
import {messageOf} from '../../text/message.js';
import type {House} from '../house.js';
import {describeSeconds} from '../limits.js';
import type {Log} from '../log.js';
import type {Departure} from '../rooms/room.js';
import type {Endpoint} from '../ssh/addresses.js';
import type {Identity} from '../ssh/login.js';
import type {Errand} from './errand.js';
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
};

export type Caller = Identity & {
	readonly network: string;
	readonly endpoint: Endpoint;
	readonly log: Log;
};

export type GameSession = {
	resize(size: Size): void;
	/** Restores the terminal, and returns what is to stay in it. */
	close(departure: Departure): Promise<string>;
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
	const {limits, rooms} = house;
	const {name, key, network, endpoint, log} = caller;
	// A screen cannot be taken down from inside its own rendering.
	const end = (farewell: Farewell): void => queueMicrotask(() => onEnd(farewell));
	const onCrash = (error: unknown): void => end(crashFarewell(error));

	const guest = {name, key, network, onReplaced: (): void => end(replaced)};
	const visit = startVisit({guest, errand, rooms, limits, endpoint, log});

	let hasFlooded: boolean = false;
	const screen = pacedScreen(openFullScreen(channel, size), {
		keysPerSecond: limits.keysPerSecond,
		onExcess(): void {
			if (!hasFlooded) log(`ignoring keys over ${limits.keysPerSecond} a second`);
			hasFlooded = true;
		},
		onError: onCrash,
	});
	channel.on('data', screen.feed);

	const idle = setTimeout(() => {
		const message = `No key was pressed for ${describeSeconds(limits.idleSeconds)}, so the connection is closed.`;
		end({departure: 'dropped', cause: 'idle', message});
	}, limits.idleSeconds * 1000);
	screen.onKey(() => idle.refresh());

	let shown: {unmount(): void} | undefined;
	try {
		shown = house.showGuest(screen, {
			visit,
			computer: {engine: guestEngine(house.engine, log), seed: randomInt(2 ** 32)},
			capabilities: detectCapabilities(environment),
			settings: createGuestSettings(house.isBusy),
			onQuit: (): void => end({departure: 'quit', cause: 'quit'}),
			onCrash,
		});
	} catch (error) {
		onCrash(error);
	}

	return {
		resize: screen.resize,
		async close(departure: Departure): Promise<string> {
			clearTimeout(idle);
			const words = visit.end(departure);
			try {
				shown?.unmount();
			} catch (error) {
				log(`error: ${messageOf(error)}`);
			}

			await screen.close();
			return words;
		},
	};
}
