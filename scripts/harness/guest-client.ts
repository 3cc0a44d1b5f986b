// A guest made of ssh2's client and a headless terminal.
import {connect, type Socket} from 'node:net';
import ssh2, {type Client, type ClientChannel, type ConnectConfig} from 'ssh2';
import {joinWrites} from '../../source/server/ssh/joined-writes.js';
import {openScreen, type Screen} from './screen.js';

export type LoginOptions = ConnectConfig & {from?: string};

export type GuestOptions = LoginOptions & {
	command?: string;
	columns?: number;
	rows?: number;
	term?: string;
	env?: Record<string, string>;
};

export type GuestClient = Screen & {
	readonly client: Client;
	readonly socket: Socket;
	readonly channel: ClientChannel;
	/** Resolves once all that the server wrote is on the screen. */
	readonly exited: Promise<number | undefined>;
	press(...keys: readonly string[]): void;
	resize(columns: number, rows: number): void;
	/** As a failing network would, with no goodbye. */
	drop(): void;
};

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

export async function connectGuest(port: number, options: GuestOptions = {}): Promise<GuestClient> {
	const {command, columns = 80, rows = 24, term = 'xterm-256color', env, ...login} = options;
	const {client, socket} = await logIn(port, login);
	const pty = {cols: columns, rows, term};
	const [shown, feed] = openScreen(columns, rows, 0);
	let onExit: (code: number | undefined) => void;
	const exited = new Promise<number | undefined>(resolve => {
		onExit = code => resolve(feed.end().then(() => code));
	});

	const channel = await new Promise<ClientChannel>((resolve, reject) => {
		const onOpen = (error: Error | undefined, opened: ClientChannel): void => {
			if (error) {
				reject(error);
				return;
			}

			opened.setEncoding('utf8').on('data', feed.write);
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

	shown.terminal.onData(answer => press(answer));
	return Object.assign(shown, {
		...{client, socket, channel, exited, press},
		resize(newColumns: number, newRows: number): void {
			feed.resize(newColumns, newRows);
			channel.setWindow(newRows, newColumns, 0, 0);
		},
		drop: (): void => void socket.destroy(),
	});
}

/** The code in the `ssh … join CODE` command on a screen. */
export function invitationCode(screen: string): string {
	const [, code] = /join (\w+)/.exec(screen.slice(screen.indexOf('ssh '))) ?? [];
	if (!code) throw new Error(`There is no invitation here:\n${screen}`);
	return code;
}
