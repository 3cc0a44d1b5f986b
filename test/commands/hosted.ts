// The built server, with its `admin`.
import {onTestFinished} from 'vitest';
import {startBuiltServer} from '../../scripts/harness/built-server.js';
import {connectGuest} from '../../scripts/harness/guest-client.js';
import {run, temporaryHome} from '../support/command.js';

export async function serve(home = temporaryHome()) {
	const server = await startBuiltServer(home, '');
	onTestFinished(() => server.stop('SIGKILL'));
	const guest = options => connectGuest(server.port, options);
	async function pair(red, yellow) {
		const first = await guest({...red, command: 'play'});
		await first.waitFor('Waiting for');
		return [first, await guest({...yellow, command: 'play'})];
	}

	return {...server, home, guest, pair, admin: (...args) => run(['admin', ...args], {home})};
}
