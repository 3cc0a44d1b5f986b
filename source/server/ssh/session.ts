import type {PseudoTtyInfo, ServerChannel, Session} from 'ssh2';
import {exampleOf, parseErrand} from '../guest/errand.js';
import {
	type Caller,
	crashFarewell,
	type Farewell,
	type GameSession,
	startGame,
} from '../guest/game-session.js';
import type {House} from '../house.js';
import {gameCommand} from './addresses.js';
import {packetSizeOf} from './packets.js';
import {drawnSize, type Window} from './window-size.js';

export type HostedSession = {
	/** Whether there is a channel, on which the guest can be told why it ends. */
	hasChannel(): boolean;
	/** Takes the guest out of their game, says goodbye and closes the channel. */
	close(farewell: Farewell): Promise<void>;
};

type Options = {
	readonly caller: Caller;
	readonly onPlaying: (channel: ServerChannel) => void;
	readonly onEnd: (farewell: Farewell) => void;
};

/** They say what the guest's terminal can show, and are used for nothing else. */
const terminalVariables: readonly string[] = [
	'COLORTERM',
	'NO_COLOR',
	'LANG',
	'LC_ALL',
	'LC_CTYPE',
];
const longestVariable: number = 64;
const smallestPacket: number = 256;

export const connectionLost: Farewell = {departure: 'dropped', cause: 'connection lost'};

function refusal(cause: string, message: string): Farewell {
	return {departure: 'dropped', cause: `refused: ${cause}`, message};
}

function windowTooLarge(limit: number): Farewell {
	const message = `Your window has over ${limit} columns or rows. Make it smaller, and connect again.`;
	return refusal('window too large', message);
}

/** Answers a session's requests. ssh2 refuses whatever has no listener here: sftp, X11, agents. */
export function hostSession(session: Session, house: House, options: Options): HostedSession {
	const {caller, onPlaying, onEnd} = options;
	const {windowSize} = house.limits;
	const environment: Record<string, string> = {};
	let window: Window | undefined;
	let channel: ServerChannel | undefined;
	let game: GameSession | undefined;
	let isClosed: boolean = false;

	function play(opened: ServerChannel, command: string): Farewell | undefined {
		const errand = parseErrand(command);
		if (!errand) {
			const message =
				'This server only plays Connect Four. Give no command, "play", "watch", "new" or "join CODE".';
			return refusal('another command', message);
		}

		if (!window) {
			const cure = gameCommand(caller.endpoint, exampleOf(errand)).trim();
			return refusal('no terminal', `The game needs a terminal. Use -t, as in: ${cure}`);
		}

		if (environment.TERM === 'dumb') {
			const message = 'The game needs a full terminal, but TERM is "dumb". Connect from another.';
			return refusal('dumb terminal', message);
		}

		const size = drawnSize(window, windowSize);
		if (!size) return windowTooLarge(windowSize);
		game = startGame(opened, house, {caller, errand, size, environment, onEnd});
		onPlaying(opened);
		return undefined;
	}

	function start(opened: ServerChannel | undefined, command: string): void {
		// A second command on one channel gets none.
		if (!opened || isClosed) return;
		opened.on('error', () => onEnd(connectionLost));
		if (packetSizeOf(opened) < smallestPacket) {
			onEnd(refusal('packets too small', 'Your client takes too little at a time. Try OpenSSH.'));
			return;
		}

		channel = opened;
		try {
			const refused = play(opened, command);
			if (refused) onEnd(refused);
		} catch (error) {
			onEnd(crashFarewell(error));
		}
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
			const words = (message ? `${message}\n` : '') + ((await game?.close(farewell)) ?? '');
			if (!channel?.writable) return;
			// There is no pty at this end to add the carriage returns.
			if (window) channel.write(words.replaceAll('\n', '\r\n'));
			else channel.stderr.write(words);
			channel.exit(message ? 1 : 0);
			channel.end();
		},
	};
}
