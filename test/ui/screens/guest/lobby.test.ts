import {expect, test} from 'vitest';
import {invitationCode} from '../../../../scripts/harness/guest-client.js';
import {choose, myTurn, theirTurn} from '../../../../scripts/harness/playing.js';
import {keys} from '../../../../scripts/harness/pty.js';
import {testServer} from '../../../server/test-server.js';
import {createFakeEngine} from '../../../support/fake-engine.js';

test('one guest invites from the menu, and another types the code, with a slip', async () => {
	const {guest, port} = await testServer();
	const [ann, bob] = [await guest({username: 'ann'}), await guest({username: 'bob'})];
	await choose(ann, 'Invite a friend');
	const invitation = await ann.waitFor('You are Red');
	const code = invitationCode(invitation);
	expect(invitation).toContain(`ssh -t -p ${port} 127.0.0.1 join ${code}\n`);

	await choose(bob, 'Join with a code');
	bob.press('quiz', keys.enter);
	await bob.waitFor('No game has that code');
	bob.press(code.toLowerCase(), 'x', '\u007f', keys.enter);
	await Promise.all([ann.waitFor(myTurn), bob.waitFor(theirTurn)]);
	expect(ann.screen()).not.toContain(code);
});

test('the whole command can be pasted as the code, and pastes are ignored again in the game', async () => {
	const {guest} = await testServer();
	const [command] = /ssh .*/.exec(await (await guest({command: 'new'})).waitFor('ssh'));
	const bob = await guest({command: 'join'});
	await bob.waitFor('Type the code');
	const paste = text => `\u001b[200~${text}\u001b[201~`;
	bob.press(paste(command), keys.enter);
	await bob.waitFor(theirTurn);
	bob.press(paste('q'), '?');
	await bob.waitFor('drop in that column');
});

test('cancelling an invitation frees its room', async () => {
	const {guest, counts} = await testServer();
	const ann = await guest({command: 'new'});
	await ann.waitFor('Send your friend');
	expect(counts().rooms).toBe(1);
	ann.press(keys.escape);
	await ann.waitFor(/Your invitation is cancelled. The code \w+ no longer works./);
	expect(counts().rooms).toBe(0);
});

test('the smallest window still shows the whole command and the return code', async () => {
	const {guest} = await testServer();
	const ann = await guest({command: 'new', columns: 24, rows: 12});
	const words = (await ann.waitFor('Return code')).replace(/\s+/g, ' ');
	expect(words).toMatch(/ssh -t -p \d+ 127.0.0.1 join \w{8} .* \w{10} /);
});

test('refusals of a room and of a code say what to do', async () => {
	const {guest, pair} = await testServer({limits: {rooms: 1, wrongCodes: 1}});
	const {code} = await pair();
	await (await guest({command: 'new'})).waitFor('no room for another game. Try again later');
	await (await guest({command: `join ${code}`})).waitFor('already has two players');
	await (await guest({command: 'join x'})).waitFor('Too many wrong codes. Try again in 10 minutes');
});

test('a guest plays the computer at the level that they choose, and keeps the moves', async () => {
	const {guest} = await testServer();
	const ann = await guest();
	await choose(ann, 'Play the computer');
	await choose(ann, 'Club');
	await ann.waitFor(/Yellow +Club/);
	ann.press('4');
	await ann.waitFor('1. 4 1');
	ann.press('m');
	await ann.waitFor('Leave this game');
	ann.press('q');
	expect(await ann.exited).toBe(0);
	expect(ann.screen()).toContain('Moves: 41');
});

test("an engine's error goes to the log, and not to the guest", async () => {
	const move = () => {
		throw new Error('Cannot find /home/host/worker.mjs');
	};
	const {guest, log} = await testServer({engine: createFakeEngine({move})});
	const ann = await guest();
	await choose(ann, 'Play the computer');
	await choose(ann, 'Beginner');
	ann.press('4');
	await ann.waitFor('engine failed');
	expect(ann.output).not.toContain('worker.mjs');
	expect(log).toContain('guest 1: engine error: Cannot find /home/host/worker.mjs');
});
