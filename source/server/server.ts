import {once} from 'node:events';
import {type AddressInfo, createServer, type Socket} from 'node:net';
import type {Watchable} from '../state/store.js';
import {messageOf} from '../text/message.js';
import {noteSetup} from './admin/setup.js';
import type {Clock} from './clock.js';
import type {ServerContext} from './context.js';
import {createCounter} from './counter.js';
import type {Database} from './database/database.js';
import type {Log} from './log.js';
import {type HostServices, openServices} from './services.js';
import {type Endpoint, networkOf, plainAddress} from './ssh/addresses.js';
import type {AuthorizedKeys} from './ssh/authorized-keys.js';
import {type HostedConnection, hostConnection} from './ssh/connection.js';
import {refusalBytes} from './ssh/packets.js';
import type {Farewell} from './visit/game-session.js';
import {watchLoad} from './visit/load.js';

export type ServerOptions = Omit<
	ServerContext,
	'services' | 'hostKey' | 'isBusy' | 'authorizedKeys'
> & {
	/** Undefined lets anyone in. */
	readonly authorizedKeys: Watchable<AuthorizedKeys> | undefined;
	/** The server closes it. */
	readonly database: Database;
	readonly clock: Clock;
	readonly listenOn: Endpoint;
	/** What to put in an invitation, given where the guest who sends it came in. */
	readonly advertise: (reached: Endpoint) => Endpoint;
	readonly log: Log;
};

export type Server = {
	readonly endpoint: Endpoint;
	readonly administer: HostServices['administer'];
	counts(): {connections: number; rooms: number};
	/** Restores every guest's terminal and shows them their moves, in bounded time. Says what is unsaved. */
	close(): Promise<string | undefined>;
};

const stopping: Farewell = {
	departure: 'dropped',
	isServerStopping: true,
	cause: 'server stopping',
	message: 'The server has stopped.',
};

/** Closing at once would reset the connection, and the client would never show the reason. */
const refusalMs: number = 1000;

export async function startServer(options: ServerOptions): Promise<Server> {
	const {listenOn, advertise, database, clock, limits, log} = options;
	const listener = createServer().listen(listenOn.port, listenOn.host);
	await once(listener, 'listening');
	const {address, port} = listener.address() as AddressInfo;

	const load = watchLoad();
	const services = openServices({database, clock, limits, log});
	const server: ServerContext = {
		...options,
		services,
		hostKey: database.hostKey,
		isBusy: load.isBusy,
		authorizedKeys: () => options.authorizedKeys?.getState(),
	};
	const connections = new Set<HostedConnection>();
	const perAddress = createCounter();
	let lastNumber: number = 0;
	let total: number = 0;
	let closing: Promise<string | undefined> | undefined;

	function reasonToRefuse(network: string): string | undefined {
		if (closing) return 'The server is stopping.';
		if (total >= limits.connections) return 'The server is full. Try again later.';
		if (perAddress.of(network) < limits.connectionsPerAddress) return undefined;
		return 'Too many connections from your address. Close one, and try again.';
	}

	function countConnection(network: string): () => void {
		const uncount = perAddress.add(network);
		total++;
		return (): void => {
			uncount();
			total--;
		};
	}

	function checkAccess(): void {
		for (const connection of connections) connection.checkAccess();
	}

	function receive(socket: Socket): void {
		const {remoteAddress, localAddress} = socket;
		socket.on('error', () => socket.destroy());
		if (!remoteAddress || !localAddress) return void socket.destroy();

		const network = networkOf(remoteAddress);
		const refusal = reasonToRefuse(network);
		if (refusal) {
			log(`refused ${plainAddress(remoteAddress)}: ${refusal}`);
			socket.end(refusalBytes(refusal));
			setTimeout(() => socket.destroy(), refusalMs);
			return;
		}

		const label = `guest ${++lastNumber}`;
		log(`${label}: connected from ${plainAddress(remoteAddress)}`);
		const connection = hostConnection(socket, server, {
			network,
			endpoint: advertise({host: plainAddress(localAddress), port}),
			log: (event: string): void => log(`${label}: ${event}`),
			countAnother: () => (reasonToRefuse(network) ? undefined : countConnection(network)),
		});
		const uncount = countConnection(network);
		connections.add(connection);
		void connection.closed.then(() => {
			connections.delete(connection);
			uncount();
		});
	}

	function tellAdmin(): void {
		const list = server.authorizedKeys();
		noteSetup(database.tables, {
			endpoint: advertise({host: address, port}),
			storedMegabytes: limits.storedMegabytes,
			list: list && {keys: [...list.keys], refused: [...list.refused]},
		});
	}

	tellAdmin();
	options.authorizedKeys?.subscribe(tellAdmin);
	services.removals.subscribe(checkAccess);
	options.authorizedKeys?.subscribe(checkAccess);
	listener.on('connection', receive).on('error', error => log(`error: ${messageOf(error)}`));
	// Sockets that are being refused need a bound too, or they could use up the process's files.
	listener.maxConnections = limits.connections * 2 + 100;

	async function close(): Promise<string | undefined> {
		load.stop();
		for (const connection of connections) connection.end(stopping);
		// The folder is let go before the port, so a server that gets the port has the games too.
		const unsaved = await services.close();
		listener.close();
		await Promise.all([...connections].map(({closed}) => closed));
		return unsaved;
	}

	return {
		endpoint: {host: address, port},
		administer: services.administer,
		counts: () => ({connections: connections.size, rooms: services.rooms.count()}),
		close(): Promise<string | undefined> {
			closing ??= close();
			return closing;
		},
	};
}
