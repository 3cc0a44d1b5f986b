import {randomInt} from 'node:crypto';
import type {Duplex} from 'node:stream';
import {createSettings} from '../../match/settings.js';
import {calendarOf} from '../../study/progress/days.js';
import {detectCapabilities, type Environment} from '../../terminal/capabilities.js';
import type {Size} from '../../terminal/frame-diff.js';
import {openFullScreen} from '../../terminal/full-screen.js';
import {messageOf} from '../../text/message.js';
import {second} from '../clock.js';
import type {ServerContext} from '../context.js';
import type {Profile} from '../database/profile-rows.js';
import {describeSeconds} from '../limits.js';
import type {Log} from '../log.js';
import {isKeyless} from '../people/codes.js';
import {createGuest, type Guest} from '../people/guest.js';
import type {Login} from '../people/login.js';
import type {PeopleQuota} from '../people/people.js';
import {removedWords, unlinkedWords} from '../people/removals.js';
import type {Departure} from '../rooms/reducer.js';
import type {Endpoint} from '../ssh/addresses.js';
import {watchAttention} from './attention.js';
import type {ScreenCommand} from './command.js';
import {gatedScreen} from './gated-screen.js';
import {guestEngine} from './guest-engine.js';
import {pacedScreen} from './paced-screen.js';
import {type Admit, signIn} from './sign-in.js';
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

export type GameSession = {
	resize(size: Size): void;
	/** Restores the terminal, and returns what is to stay in it. */
	close(farewell: Farewell): Promise<string>;
};

type Options = {
	readonly login: Login;
	readonly endpoint: Endpoint;
	readonly log: Log;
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
	return {departure: 'away', cause: 'barred by the host', message, isBarred: true};
}

const replaced: Farewell = {
	departure: 'dropped',
	cause: 'replaced by a newer connection',
	message: 'You have connected again from somewhere else, and the game goes on there.',
};

/** Puts one guest's screens on a channel: any question of who they are, and then their visit. */
export function startGame(channel: Duplex, server: ServerContext, options: Options): GameSession {
	const {login, endpoint, log, command, timeZone, size, environment, onEnd} = options;
	const {limits, services, isBusy} = server;
	const {key, network} = login;
	// A screen cannot be taken down from inside its own rendering.
	const end = (farewell: Farewell): void => queueMicrotask(() => onEnd(farewell));
	const onCrash = (error: unknown): void => end(crashFarewell(error));
	const onQuit = (): void => end({departure: 'away', cause: 'quit'});
	const capabilities = detectCapabilities(environment);
	let visit: HostedVisit | undefined;
	/** What the screens that are showing must do when they go. */
	const tidyUps: (() => void)[] = [];
	let isClosed: boolean = false;

	const drawn = gatedScreen(openFullScreen(channel, size), () => visit?.pending());
	// A falling disc is five frames, on the thread that every player needs.
	const isSlow = (): boolean => isBusy() || visit?.location().kind === 'watching' || drawn.isSlow();
	let hasFlooded: boolean = false;
	const screen = pacedScreen(
		{...drawn, isSlow},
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

	function showVisit(guest: Guest, quota: PeopleQuota | undefined): void {
		tidyUp();
		if (isClosed) return;
		visit = startVisit(command, {services, guest, key, endpoint, quota, isBusy}, log);
		const profile = (): Profile => services.profileOf(guest.id);
		const settings = createSettings({timeZone, ...profile().settings()}, change =>
			profile().changeSettings(change),
		);
		const ring = (): void => void (settings.getState().bell && screen.bell());
		const attention = watchAttention({services, guest, visit, ring, onIdle});
		function endIfBarred(): void {
			const isOwnKey =
				isKeyless(guest.id) || services.people.loginsOf(guest.id).some(each => each.key === key);
			if (services.isRemoved(guest)) end(barredFarewell(removedWords));
			else if (!isOwnKey) end(barredFarewell(unlinkedWords));
		}

		tidyUps.push(
			attention.stop,
			screen.onKey(attention.onKey),
			services.removals.subscribe(endIfBarred),
		);
		const own = {
			...visit.own,
			engine: guestEngine(server.engine, log),
			seed: randomInt(2 ** 32),
			...calendarOf(() => settings.getState().timeZone),
		};
		tidyUps.push(
			server.showGuest(screen, {visit, services: own, capabilities, settings, onQuit, onCrash})
				.unmount,
		);
	}

	let isAdmitted: boolean = false;
	const admit: Admit = (name, personId, quota) => {
		const guest = createGuest({name, personId, network, onReplaced: () => end(replaced)});
		if (!isAdmitted) queueMicrotask(() => guarded(() => showVisit(guest, quota)));
		isAdmitted = true;
	};

	guarded(() => {
		if (!key) return admit(login.name);
		const questions = signIn(services, {...login, key}, admit);
		if (!questions) return;
		const settings = createSettings();
		const sharers = (): number => services.people.withKey(key).length;
		const sharersAtFirst = sharers();
		tidyUps.push(
			// "Yes, I am ann" must not outlast the key's link to her.
			services.removals.subscribe(
				() => sharers() < sharersAtFirst && end(barredFarewell(unlinkedWords)),
			),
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
