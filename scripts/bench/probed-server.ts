// A built server, with a probe inside that says what it has used.
import {once} from 'node:events';
import {fileURLToPath} from 'node:url';
import {type BuiltServer, startBuiltServer} from '../harness/built-server.js';
import type {Home} from '../harness/home.js';
import type {Usage} from './probed-game.js';

const probe: string = fileURLToPath(new URL('server-probe.js', import.meta.url));

export const raisedLimits: string =
	'connections=400,connectionsPerAddress=400,rooms=1000000,storedMegabytes=1000';

export async function startProbed(
	program: string,
	home: Home,
	limits: string = raisedLimits,
): Promise<BuiltServer> {
	const server = await startBuiltServer(home, limits, ['--expose-gc', '--import', probe, program]);
	server.child.once('exit', home.remove);
	return server;
}

/** server-probe.js says what may be asked. */
export async function ask({child}: BuiltServer, question: object = {}): Promise<Usage> {
	child.send(question);
	return (await once(child, 'message'))[0];
}
