// A guest made of ssh2's client and a headless terminal. The benchmark uses it too.
import {connect, type Socket} from 'node:net';
import xterm from '@xterm/headless';
import ssh2, {type Client, type ClientChannel, type ConnectConfig} from 'ssh2';
import {joinWrites} from '../../source/server/ssh/joined-writes.js';
import {type Condition, holds, textOf} from '../support/screen.js';

export type LoginOptions = ConnectConfig & {from?: string};

export type GuestOptions = LoginOptions & {
	command?: string;
	columns?: number;
	rows?: number;
	term?: string;
	env?: Record<string, string>;
};

export type GuestClient = Awaited<ReturnType<typeof connectGuest>>;

export function logIn(
	port: number,
	{from, ...config}: LoginOptions = {},
): Promise<{client: Client; socket: Socket}> {
	const socket = connect({host: '127.0.0.1', port, localAddress: from, noDelay: true});
	joinWrites(socket);
	const client = new ssh2.Client();
	return new Promise((resolve, reject) => {
		client
			.on('ready', () => resolve({client, socket}))
			.on('error', reject)
			.on('close', () => reject(new Error('The connection closed.')))
			.connect({sock: socket, username: 'guest', tryKeyboard: true, ...config});
	});
}

export async function connectGuest(port: number, options: GuestOptions = {}) {
	const {command, columns = 80, rows = 24, term = 'xterm-256color', env, ...login} = options;
	const {client, socket} = await logIn(port, login);
	const pty = {cols: columns, rows, term};
	const terminal = new xterm.Terminal({cols: columns, rows, allowProposedApi: true, scrollback: 0});
	const watchers = new Set<() => void>();
	let output = '';
	/** Reading the screen is most of what a guest costs the benchmark. */
	let lastRead: string | undefined;

	function notify(): void {
		lastRead = undefined;
		for (const watcher of [...watchers]) watcher();
	}

	let onExit: (code: number | undefined) => void;
	/** Resolves once all that the server wrote is on the screen. */
	const exited = new Promise<number | undefined>(resolve => {
		onExit = code => terminal.write('', () => resolve(code));
	});

	const channel = await new Promise<ClientChannel>((resolve, reject) => {
		const onOpen = (error: Error | undefined, opened: ClientChannel): void => {
			if (error) {
				reject(error);
				return;
			}

			opened.setEncoding('utf8').on('data', (text: string) => {
				output += text;
				terminal.write(text, notify);
			});
			opened.on('close', (code: number | undefined) => {
				client.end();
				onExit(code);
			});
			resolve(opened);
		};

		if (command === undefined) client.shell(pty, {env}, onOpen);
		else client.exec(command, {pty, env}, onOpen);
	});

	function press(...keys: readonly string[]): void {
		if (channel.writable) channel.write(keys.join(''));
	}

	terminal.onData(answer => press(answer));

	function screen(): string {
		lastRead ??= textOf(terminal);
		return lastRead;
	}

	function waitFor(condition: Condition, timeoutMs = 20_000): Promise<string> {
		return new Promise((resolve, reject) => {
			const timer = setTimeout(() => {
				watchers.delete(check);
				reject(new Error(`Timed out waiting for ${condition}:\n${screen()}`));
			}, timeoutMs);

			function check(): void {
				if (terminal.modes.synchronizedOutputMode) return;
				const shown = screen();
				if (!holds(condition, shown)) return;
				clearTimeout(timer);
				watchers.delete(check);
				resolve(shown);
			}

			watchers.add(check);
			check();
		});
	}

	return {
		client,
		socket,
		channel,
		terminal,
		exited,
		get output(): string {
			return output;
		},
		screen,
		waitFor,
		press,
		resize(newColumns: number, newRows: number): void {
			terminal.resize(newColumns, newRows);
			lastRead = undefined;
			channel.setWindow(newRows, newColumns, 0, 0);
		},
		/** As a failing network would, with no goodbye. */
		drop: (): void => void socket.destroy(),
	};
}

/** The code in the `ssh … join CODE` command on a screen. */
export function invitationCode(screen: string): string {
	const [, code] = /join (\w+)/.exec(screen.slice(screen.indexOf('ssh '))) ?? [];
	if (!code) throw new Error(`There is no invitation here:\n${screen}`);
	return code;
}
