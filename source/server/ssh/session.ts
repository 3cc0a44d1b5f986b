import type {PseudoTtyInfo, ServerChannel, Session} from 'ssh2';
import {findTimeZone} from '../../text/time-zones.js';
import type {ServerContext} from '../context.js';
import {leaguesAsJson, leaguesAsText} from '../leagues/report.js';
import type {Log} from '../log.js';
import type {Login} from '../people/login.js';
import {unlinkedWords} from '../people/removals.js';
import {
	aboutCommands,
	exampleOf,
	parseCommand,
	type ReportCommand,
	type ScreenCommand,
} from '../visit/command.js';
import {crashFarewell, type Farewell, type GameSession, startGame} from '../visit/game-session.js';
import {historyOf, statusOf} from '../visit/reports.js';
import {type Endpoint, gameCommand} from './addresses.js';
import {packetSizeOf} from './packets.js';
import {drawnSize, type Window} from './window-size.js';

export type HostedSession = {
	/** Whether there is a channel, on which the guest can be told why it ends. */
	hasChannel(): boolean;
	/** Takes the guest out of their game, says goodbye and closes the channel. */
	close(farewell: Farewell): Promise<void>;
};

type Options = {
	readonly login: Login;
	readonly endpoint: Endpoint;
	readonly log: Log;
	readonly onStart: (channel: ServerChannel) => void;
	/** Resolves when the client has taken most of what was sent. */
	readonly drained: () => Promise<void>;
	readonly onEnd: (farewell: Farewell) => void;
};

/** They say what the guest's terminal can show and what time it is there, and are used for nothing else. */
const terminalVariables: readonly string[] = [
	'COLORTERM',
	'NO_COLOR',
	'LANG',
	'LC_ALL',
	'LC_CTYPE',
	'TZ',
];
const longestVariable: number = 64;
const smallestPacket: number = 256;
const bytesAtOnce: number = 65_536;

export const connectionLost: Farewell = {departure: 'dropped', cause: 'connection lost'};

const done: Farewell = {departure: 'away', cause: 'done'};

const needsKey: Farewell = refusal(
	'no key',
	'For that, the server must know you by an SSH key. Make one with ssh-keygen, and connect again.',
);

function refusal(cause: string, message: string): Farewell {
	return {departure: 'dropped', cause: `refused: ${cause}`, message};
}

function windowTooLarge(limit: number): Farewell {
	const message = `Your window has over ${limit} columns or rows. Make it smaller, and connect again.`;
	return refusal('window too large', message);
}

/** Answers a session's requests. ssh2 refuses whatever has no listener here: sftp, X11, agents. */
export function hostSession(
	session: Session,
	server: ServerContext,
	options: Options,
): HostedSession {
	const {login, endpoint, log, onStart, drained, onEnd} = options;
	const {windowSize} = server.limits;
	const {people, links, leagues, saving} = server.services;
	const environment: Record<string, string> = {};
	let window: Window | undefined;
	let channel: ServerChannel | undefined;
	let game: GameSession | undefined;
	let isClosed: boolean = false;

	const timeZone = (): string =>
		findTimeZone(environment.TZ ?? '') ??
		new Intl.DateTimeFormat().resolvedOptions().timeZone ??
		'UTC';
	// There is no pty at this end to add the carriage returns.
	const inLines = (text: string): string => (window ? text.replaceAll('\n', '\r\n') : text);

	async function print(opened: ServerChannel, text: string): Promise<Farewell> {
		const bytes = Buffer.from(inLines(text));
		for (let at = 0; at < bytes.length && opened.writable; at += bytesAtOnce) {
			await new Promise(resolve => opened.write(bytes.subarray(at, at + bytesAtOnce), resolve));
			await drained();
		}

		return done;
	}

	async function report(opened: ServerChannel, command: ReportCommand): Promise<Farewell> {
		const {key, name, userName} = login;
		if (command.kind === 'league')
			return print(opened, (command.json ? leaguesAsJson : leaguesAsText)(leagues.all()));
		if (!key) return needsKey;
		const person = people.recognise({key, userName});
		if (!person && (people.withKey(key).length > 0 || people.isTaken(name))) {
			const message = `The server does not know this key as ${userName}. Put your own name before the @, or first connect with nothing after the address.`;
			return refusal('not known', message);
		}

		if (command.kind === 'status') return print(opened, statusOf(server.services, person));
		return print(
			opened,
			await historyOf(server.services, person, {...command, timeZone: timeZone()}),
		);
	}

	async function link(opened: ServerChannel, code: string): Promise<Farewell | undefined> {
		const {key} = login;
		if (!key) return needsKey;
		if (!code)
			return refusal(
				'no code',
				'After link, type the code from "Link another computer", in the lobby.',
			);
		const linked = links.link({...login, key}, code);
		if (!linked.ok) return refusal('link', linked.reason);
		const notice = `This computer is now linked. You are ${linked.value.name} here too.`;
		log(`linked to ${linked.value.name}`);
		if (window) return play(opened, {kind: 'lobby', notice});
		await saving.pending([linked.value.id]);
		return print(opened, `${notice}\n`);
	}

	function play(opened: ServerChannel, command: ScreenCommand): Farewell | undefined {
		if (!window) {
			const cure = gameCommand(endpoint, exampleOf(command)).trim();
			return refusal('no terminal', `The game needs a terminal. Use -t, as in: ${cure}`);
		}

		if (environment.TERM === 'dumb') {
			const message = 'The game needs a full terminal, but TERM is "dumb". Connect from another.';
			return refusal('dumb terminal', message);
		}

		const size = drawnSize(window, windowSize);
		if (!size) return windowTooLarge(windowSize);
		game = startGame(opened, server, {
			...{login, endpoint, log},
			command,
			size,
			environment,
			timeZone: timeZone(),
			onEnd,
		});
		return undefined;
	}

	/** Undefined while the guest is at their screens. */
	async function run(opened: ServerChannel, text: string): Promise<Farewell | undefined> {
		const command = parseCommand(text);
		if (!command) return refusal('another command', aboutCommands);
		if (command.kind === 'link') return link(opened, command.code);
		if (login.key && people.isUnlinked(login.key)) return refusal('unlinked', unlinkedWords);
		if (command.kind === 'status' || 'json' in command) return report(opened, command);
		return play(opened, command);
	}

	function start(opened: ServerChannel | undefined, command: string): void {
		// A second command on one channel gets none.
		if (!opened) return;
		if (isClosed) return void opened.close();
		opened.on('error', () => onEnd(connectionLost));
		if (packetSizeOf(opened) < smallestPacket) {
			onEnd(
				refusal(
					'packets too small',
					'This SSH program will not work here: it asks for tiny packets. Try OpenSSH.',
				),
			);
			return;
		}

		channel = opened;
		onStart(opened);
		void run(opened, command)
			.catch(crashFarewell)
			.then(farewell => farewell && onEnd(farewell));
	}

	// A request that wants no reply comes with no `accept` or `reject`, whatever the types say.
	session
		.on('pty', (accept, reject, info: (PseudoTtyInfo & {term?: string}) | undefined) => {
			if (!info || channel) return reject?.();
			window = {cols: info.cols, rows: info.rows};
			environment.TERM = (info.term ?? '').slice(0, longestVariable);
			accept?.();
		})
		.on('env', (accept, reject, {key, val}) => {
			if (!terminalVariables.includes(key)) return reject?.();
			environment[key] = val.slice(0, longestVariable);
			accept?.();
		})
		.on('window-change', (accept, _reject, {cols, rows}) => {
			accept?.();
			if (!window || isClosed) return;
			window = {cols, rows};
			const size = drawnSize(window, windowSize);
			if (size) game?.resize(size);
			else onEnd(windowTooLarge(windowSize));
		})
		.on('shell', accept => start(accept(), ''))
		.on('exec', (accept, _reject, {command}) => start(accept(), command))
		.on('close', () => onEnd(connectionLost));

	return {
		hasChannel: (): boolean => channel !== undefined,
		async close(farewell: Farewell): Promise<void> {
			const {departure, message} = farewell;
			isClosed = true;
			// With nobody there, restoring the terminal would only wait for its answer.
			if (departure === 'dropped' && !message) channel?.end();
			const parting = (await game?.close(farewell)) ?? '';
			const words = (message ? `${message}\n` : '') + (farewell.isBarred ? '' : parting);
			if (!channel?.writable) return;
			if (window) channel.write(inLines(words));
			else channel.stderr.write(words);
			channel.exit(message ? 1 : 0);
			channel.end();
		},
	};
}
