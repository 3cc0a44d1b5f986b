import {randomInt} from 'node:crypto';
import type {Duplex} from 'node:stream';
import {defaultSettings} from '../../match/settings.js';
import {createStore} from '../../match/store.js';
import {detectCapabilities, type Environment} from '../../terminal/capabilities.js';
import type {Size} from '../../terminal/frame-diff.js';
import {openFullScreen} from '../../terminal/full-screen.js';
import {messageOf} from '../../text/message.js';
import {second} from '../clock.js';
import type {ServerContext} from '../context.js';
import {describeSeconds} from '../limits.js';
import type {Log} from '../log.js';
import {createGuest} from '../people/guest.js';
import {removedWords} from '../people/removals.js';
import type {Departure} from '../rooms/reducer.js';
import type {Endpoint} from '../ssh/addresses.js';
import type {Identity} from '../ssh/login.js';
import {watchAttention} from './attention.js';
import type {ScreenCommand} from './command.js';
import {gatedScreen} from './gated-screen.js';
import {guestEngine} from './guest-engine.js';
import {createGuestSettings} from './guest-settings.js';
import {pacedScreen} from './paced-screen.js';
import {type SignedIn, signIn} from './sign-in.js';
import {type HostedVisit, startVisit} from './visit.js';

export type Farewell = {
	readonly departure: Departure;
	/** For the log. */
	readonly cause: string;
	/** For the guest. With one, `ssh` exits with 1. */
	readonly message?: string;
	readonly isServerStopping?: boolean;
	/** They are told of no way back. */
	readonly isBarred?: boolean;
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
	readonly command: ScreenCommand;
	readonly timeZone: string;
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

export function barredFarewell(message: string): Farewell {
	return {departure: 'dropped', cause: 'barred by the host', message, isBarred: true};
}

const replaced: Farewell = {
	departure: 'dropped',
	cause: 'replaced by a newer connection',
	message: 'You have connected again from somewhere else, and the game goes on there.',
};

/** Puts one guest's screens on a channel: any question of who they are, and then their visit. */
export function startGame(channel: Duplex, server: ServerContext, options: Options): GameSession {
	const {caller, command, timeZone, size, environment, onEnd} = options;
	const {limits, services, isBusy} = server;
	const {key, network, endpoint, log} = caller;
	// A screen cannot be taken down from inside its own rendering.
	const end = (farewell: Farewell): void => queueMicrotask(() => onEnd(farewell));
	const onCrash = (error: unknown): void => end(crashFarewell(error));
	const onQuit = (): void => end({departure: 'away', cause: 'quit'});
	const capabilities = detectCapabilities(environment);
	let visit: HostedVisit | undefined;
	/** What the screens that are showing must do when they go. */
	const tidyUps: (() => void)[] = [];
	let isClosed: boolean = false;

	let hasFlooded: boolean = false;
	const screen = pacedScreen(
		gatedScreen(openFullScreen(channel, size), () => visit?.pending()),
		{
			keysPerSecond: limits.keysPerSecond,
			onExcess(): void {
				if (!hasFlooded) log(`ignoring keys over ${limits.keysPerSecond} a second`);
				hasFlooded = true;
			},
			onError: onCrash,
		},
	);
	channel.on('data', screen.feed);

	function onIdle(): void {
		const message = `No key was pressed for ${describeSeconds(limits.idleSeconds)}, so the connection is closed.`;
		end({departure: 'dropped', cause: 'idle', message});
	}

	function guarded(work: () => void): void {
		try {
			work();
		} catch (error) {
			onCrash(error);
		}
	}

	function tidyUp(): void {
		for (const each of tidyUps.splice(0)) guarded(each);
	}

	function showVisit({name, person, quota}: SignedIn): void {
		tidyUp();
		if (isClosed) return;
		const guest = createGuest({
			name,
			personId: person?.id,
			network,
			onReplaced: () => end(replaced),
		});
		visit = startVisit(command, {services, guest, endpoint, quota, isBusy}, log);
		const profile = () => services.profileOf(guest.participant().id);
		const settings = createGuestSettings({profile, timeZone, isBusy});
		const ring = (): void => void (settings.getState().bell && screen.bell());
		const attention = watchAttention({services, guest, visit, ring, onIdle});
		const endIfRemoved = (): void =>
			void (services.isRemoved(guest.participant()) && end(barredFarewell(removedWords)));
		tidyUps.push(
			attention.stop,
			screen.onKey(attention.onKey),
			services.removals.subscribe(endIfRemoved),
		);
		const computer = {engine: guestEngine(server.engine, log), seed: randomInt(2 ** 32)};
		tidyUps.push(
			server.showGuest(screen, {visit, computer, capabilities, settings, onQuit, onCrash}).unmount,
		);
	}

	let isSignedIn: boolean = false;
	function onSignedIn(signedIn: SignedIn): void {
		if (!isSignedIn) queueMicrotask(() => guarded(() => showVisit(signedIn)));
		isSignedIn = true;
	}

	guarded(() => {
		if (!key) return onSignedIn({name: caller.name});
		const questions = signIn(services, {...caller, key}, onSignedIn);
		if (!questions) return;
		const settings = createStore(defaultSettings);
		tidyUps.push(
			services.clock.at(services.clock.now() + limits.idleSeconds * second, onIdle),
			server.showSignIn(screen, {signIn: questions, capabilities, settings, onQuit, onCrash})
				.unmount,
		);
	});

	return {
		resize: screen.resize,
		async close({departure, isServerStopping = false}: Farewell): Promise<string> {
			isClosed = true;
			tidyUp();
			const words = visit?.end(departure, isServerStopping) ?? '';
			// Restoring the terminal waits for its answer, which cannot come once the channel has gone.
			await Promise.race([screen.close(), new Promise(resolve => channel.once('close', resolve))]);
			return words;
		},
	};
}
