import {isIP} from 'node:net';
import {networkInterfaces} from 'node:os';
import {setFlagsFromString} from 'node:v8';
import {newGame} from '../../rules/game.js';
import type {Result} from '../../rules/result.js';
import {createSystemClock} from '../../server/clock.js';
import {openDatabase} from '../../server/database/database.js';
import {hostFilesIn} from '../../server/database/folder.js';
import {type Limits, parseLimits} from '../../server/limits.js';
import {createLog} from '../../server/log.js';
import {startServer} from '../../server/server.js';
import {
	describeEndpoint,
	type Endpoint,
	isEveryAddress,
	isLoopback,
	outwardAddress,
	parseEndpoint,
} from '../../server/ssh/addresses.js';
import {followAuthorizedKeys} from '../../server/ssh/authorized-keys-file.js';
import {messageOf} from '../../text/message.js';
import {quote} from '../../text/printable.js';
import {showGuest, showSignIn} from '../../ui/show-guest.js';
import {answerAdmin} from '../admin/channel.js';
import {createEngine} from '../process/engine.js';
import {CommandError, exitCodes} from '../process/output.js';
import {fatalSignals} from '../process/signals.js';
import {hostFolder} from '../process/storage.js';
import {announcement} from './announcement.js';
import {openLogOutput} from './log-output.js';

type ServeOptions = Endpoint & {readonly authorizedKeys: string | undefined};

function readLimits(): Limits {
	const limits = parseLimits(process.env.CONNECT_FOUR_LIMITS ?? '');
	if (limits.ok) return limits.value;
	throw new CommandError(`In CONNECT_FOUR_LIMITS, ${limits.reason}`, exitCodes.wrongUsage);
}

function orFail<Value>(result: Result<Value, string>): Value {
	if (result.ok) return result.value;
	throw new CommandError(result.reason);
}

/** SSH does not tell a server the name that a guest used, so the host's word comes first. */
function advertiser(host: string): (reached: Endpoint) => Endpoint {
	const address = process.env.CONNECT_FOUR_ADDRESS;
	const given = address ? parseEndpoint(address) : undefined;
	if (address && !given) {
		throw new CommandError(
			`CONNECT_FOUR_ADDRESS is ${quote(address)}. Set it to HOST or HOST:PORT.`,
			exitCodes.wrongUsage,
		);
	}

	return (reached: Endpoint): Endpoint => {
		if (given) return {...reached, ...given};
		if (!isIP(host)) return {...reached, host};
		const isOfNoUse = isEveryAddress(reached.host) || isLoopback(reached.host);
		return isEveryAddress(host) && isOfNoUse
			? {...reached, host: outwardAddress(networkInterfaces())}
			: reached;
	};
}

function explainListenError(error: unknown, {host, port}: Endpoint): string {
	switch ((error as NodeJS.ErrnoException).code) {
		case 'EADDRINUSE':
			return `Port ${port} on ${host} is already in use. Stop what is using it, or choose another with --port.`;
		case 'EACCES':
			return `You may not listen on port ${port}. Choose one above 1023 with --port.`;
		case 'EADDRNOTAVAIL':
		case 'ENOTFOUND':
		case 'EAI_AGAIN':
			return `${quote(host)} is not an address of this machine. Give --host one that is, or 0.0.0.0 for all.`;
		default:
			return `Cannot listen on ${describeEndpoint({host, port})} (${messageOf(error)}). Check --host and --port.`;
	}
}

/** The listeners stay, so that a second Ctrl-C cannot cut the guests' goodbyes short. */
function nextStopSignal(): Promise<string> {
	// Node forgets that `nohup` had it ignore a hang-up. What is left to see is the lack of a terminal.
	const hasTerminal = process.stdout.isTTY || process.stderr.isTTY;
	return new Promise(resolve => {
		for (const signal of fatalSignals) {
			process.on(signal, () => (signal !== 'SIGHUP' || hasTerminal) && resolve(signal));
		}
	});
}

export async function serve(flags: ServeOptions): Promise<number> {
	const limits = readLimits();
	const advertise = advertiser(flags.host);
	const output = openLogOutput();
	const log = createLog(output.write);
	const authorizedKeys =
		flags.authorizedKeys === undefined
			? undefined
			: orFail(followAuthorizedKeys(flags.authorizedKeys, log));
	const folder = hostFolder();
	const files = hostFilesIn(folder);
	const engine = createEngine();
	// It reads its files now, so that an upgrade may replace them. Guests hear of any failure.
	const engineStarted = engine.score(newGame()).catch(() => {});
	const database = orFail(await openDatabase(folder, {limits, log}));

	await engineStarted;
	const options = {
		authorizedKeys,
		limits,
		engine,
		database,
		advertise,
		log,
		showGuest,
		showSignIn,
	};
	const server = await startServer({...options, clock: createSystemClock(), listenOn: flags}).catch(
		(error: unknown) => {
			throw new CommandError(explainListenError(error, flags));
		},
	);

	// Left alone, V8 lets old frames pile up to several times what is in use.
	setFlagsFromString('--heap-growing-percent=70');
	// An error that escapes one guest's guards is no reason to end everyone's game.
	process.on('uncaughtException', error => log(`error: ${messageOf(error)}`));
	const stopSignal = nextStopSignal();
	const stopAnswering = await answerAdmin(folder, server.administer, log);
	const listening = server.endpoint;
	const advertised = advertise(listening);
	const {fingerprint} = database.hostKey;
	const keeping = database.unwritable
		? `NOT SAVED: ${files.database} cannot be written (${database.unwritable}). Play goes on, and is saved once you have mended that.`
		: files.database;
	output.begin(
		announcement({
			listening,
			advertised,
			fingerprint,
			authorizedKeys: authorizedKeys?.getState(),
			keeping,
		}),
	);

	log(`stopping on ${await stopSignal}`);
	stopAnswering();
	const unsaved = await server.close();
	await Promise.all([engine.close(), output.flush()]);
	if (unsaved) throw new CommandError(`The server has stopped, but it could not save ${unsaved}.`);
	return exitCodes.done;
}
