// How `admin` reaches a running server: HTTP, over a socket that only the folder's owner can open.
import {createHash} from 'node:crypto';
import {once} from 'node:events';
import {chmodSync, existsSync, realpathSync, rmSync} from 'node:fs';
import {createServer, request, type Server} from 'node:http';
import {join} from 'node:path';
import {json} from 'node:stream/consumers';
import {refuse} from '../../rules/result.js';
import type {Done, Task} from '../../server/admin/task.js';
import type {Log} from '../../server/log.js';
import {causeOf} from '../../storage/files.js';
import {messageOf} from '../../text/message.js';

const socketName: string = 'server.sock';
const isWindows: boolean = process.platform === 'win32';
const lookEveryMs: number = 1000;
const patienceMs: number = 10_000;

/** A socket's path may have only about 100 bytes, so it is named from inside the folder. */
function addressIn(folder: string): string {
	if (isWindows) {
		const hash = createHash('sha256').update(realpathSync.native(folder)).digest('hex');
		return `\\\\.\\pipe\\connect-four-${hash}`;
	}

	process.chdir(folder);
	return socketName;
}

/** The caller has the folder's lock. Returns the way to stop. */
export async function answerAdmin(
	folder: string,
	administer: (task: Task) => Promise<Done>,
	log: Log,
): Promise<() => void> {
	const path = join(folder, socketName);
	let server: Server | undefined;
	let hasWarned = false;

	async function listen(): Promise<void> {
		server?.close();
		server = createServer(async (asked, answer) => {
			const done = await json(asked)
				.then(task => administer(task as Task))
				.catch((error: unknown) => refuse(`The server could not do that: ${messageOf(error)}.`));
			answer.end(JSON.stringify(done));
		});
		try {
			rmSync(path, {force: true});
			await once(server.listen(addressIn(folder)), 'listening');
			if (!isWindows) chmodSync(path, 0o600);
		} catch (error) {
			if (!hasWarned) log(`warning: admin cannot reach this server (${causeOf(error)})`);
			hasWarned = true;
		}
	}

	await listen();
	const looking = setInterval(() => isWindows || existsSync(path) || listen(), lookEveryMs).unref();
	return (): void => {
		clearInterval(looking);
		server?.close();
	};
}

/** `absent` if no server listens, and `silent` if one does and gives no answer. */
export async function askServer(folder: string, task: Task): Promise<Done | 'absent' | 'silent'> {
	try {
		const options = {
			socketPath: addressIn(folder),
			method: 'POST',
			agent: false,
			signal: AbortSignal.timeout(patienceMs),
		};
		const [answer] = await once(request(options).end(JSON.stringify(task)), 'response');
		return (await json(answer)) as Done;
	} catch (error) {
		const {syscall} = error as NodeJS.ErrnoException;
		return syscall === 'connect' ? 'absent' : 'silent';
	}
}
