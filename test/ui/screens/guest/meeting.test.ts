import {describe, expect, test} from 'vitest';
import {
	choose,
	myTurn,
	playMoves,
	setPace,
	theirTurn,
} from '../../../../scripts/harness/playing.js';
import {keys} from '../../../../scripts/harness/pty.js';
import {newKey} from '../../../../scripts/harness/ssh-keys.js';
import {minute, second} from '../../../../source/server/clock.js';
import {widthOf} from '../../../../source/text/width.js';
import {testServer} from '../../../server/test-server.js';
import {createLateEngine} from '../../../support/fake-engine.js';

const lacks = text => screen => !screen.includes(text);
const bells = guest => guest.output.split('\u0007').length - 1;

describe('challenges', () => {
	test('the lobby shows one come, change its pace, and become a game', async () => {
		const {guest} = await testServer();
		const [bob, cat] = [await guest({username: 'bob'}), await guest({username: 'cat'})];
		const ann = await guest({username: 'ann', command: 'play'});
		await bob.waitFor(/Challenges\n +ann +no clock, waiting/);
		await setPace(ann, '1 minute');
		await bob.waitFor(/ann +1 minute a move/);
		await choose(bob, 'ann 1 minute');
		expect(await ann.waitFor('Your turn. 1:00 left.')).toMatch(/Red +ann \(you\)/);
		expect(await cat.waitFor(/Watch\n +ann v bob/)).not.toContain('Challenges');
	});

	test('play passes over an absent owner, whose slow challenge can be taken in the lobby', async () => {
		const {guest, log} = await testServer();
		const ann = {username: 'ann', privateKey: newKey().text};
		const poster = await guest({...ann, command: 'play'});
		await setPace(poster, '3 days');
		poster.press('q');
		await poster.waitFor('Your challenge stays open for 30 days.');
		const again = await guest({...ann, command: 'play'});
		await again.waitFor('3 days a move');
		again.drop();
		await expect.poll(() => log.at(-1)).toContain('ann (red) dropped');
		await (await guest({username: 'bob', command: 'play'})).waitFor('Waiting for someone');

		const cat = await guest({username: 'cat'});
		await cat.waitFor(/bob +no clock, waiting\n +ann +3 days a move, away/);
		await choose(cat, 'ann 3 days');
		await cat.waitFor('Their turn. 2d 23h left. ann is away.');
		await (await guest({...ann, command: 'play'})).waitFor('Your turn. 2d 23h left.');
	});

	test('play takes the oldest, and whoever has invited a friend hears of those who wait', async () => {
		const {guest, pass} = await testServer();
		const dropped = await guest({username: 'ann', command: 'play'});
		const [, returnCode] = /return code: (\w+)/.exec(await dropped.waitFor('cut off'));
		const host = await guest({username: 'dan', command: 'new'});
		await host.waitFor('ann is waiting too.');
		dropped.drop();
		await host.waitFor('Waiting for your friend.');
		pass(second);
		const bob = await guest({username: 'bob', command: 'play'});
		await host.waitFor('Play bob instead');
		await guest({username: 'ann', command: `join ${returnCode}`});
		await host.waitFor('Play ann instead');

		await (await guest({command: 'play'})).waitFor(/Red +ann/);
		await host.waitFor(lacks('Play ann'));
		await choose(host, 'Play bob');
		await bob.waitFor(/Yellow +dan/);
	});

	test('a challenge shows its board, and play never takes one on another', async () => {
		const {guest} = await testServer();
		const key = {username: 'ann', privateKey: newKey().text};
		const ann = await guest(key);
		await choose(ann, 'Board');
		await ann.waitFor('big 8x7');
		await choose(ann, 'Play anyone');
		await ann.waitFor('on 8 columns and 7 rows');
		const bob = await guest({username: 'bob', command: 'play'});
		expect(await bob.waitFor('Waiting for someone')).not.toContain('ann');

		const cat = await guest({username: 'cat'});
		await choose(cat, 'ann 8x7, no clock');
		await cat.waitFor(/Play ann\?.*Four in a row, on 8 columns and 7 rows/s);
		await choose(cat, 'Accept');
		await playMoves(ann, cat, '8181818');
		ann.press('q');
		await ann.waitFor('Moves: 8181818 (8x7)');
		const again = await guest(key);
		await again.waitFor('classic 7x6');
		again.press(keys.end);
		await again.waitFor(/cat +1-0-0 on 8x7/);
	});

	test('two guests with one name are told apart, in the lobby and at the board', async () => {
		const {guest, openPair} = await testServer();
		const {ann, bob} = await openPair('no clock', {username: 'sam'}, {username: 'sam'});
		const tagsOn = client => [...new Set(client.screen().match(/sam#\w{4}/g))];
		const tags = tagsOn(ann);
		expect(tags).toHaveLength(2);
		expect(tagsOn(bob)).toEqual(tags);
		await (await guest()).waitFor(tags.join(' v '));
	});

	test('a crowded lobby fits the smallest window, and scrolls to its end', async () => {
		const {guest, openPair} = await testServer();
		const wide = {username: '山田太郎と花'};
		await openPair('no clock', wide, wide);
		await setPace(await guest({...wide, command: 'play'}), '1 minute');
		const small = await guest({columns: 24, rows: 12});
		await small.waitFor(/❯ 山田太#\w{4} +1 minute$/m);
		small.press(keys.end);
		const screen = await small.waitFor(/❯ .*#\w{4} v .*#\w{4}$/m);
		expect(Math.max(...screen.split('\n').map(widthOf))).toBeLessThanOrEqual(24);
	});
});

describe('watching', () => {
	test('a watcher sees each move, makes none, and has the engine only afterwards', async () => {
		const engine = createLateEngine();
		const {guest, openPair} = await testServer({engine});
		const {ann, bob} = await openPair();
		const eve = await guest({command: 'watch'});
		await eve.waitFor('Watching.');
		eve.press('4', keys.enter, 'tuwacm');
		expect(await eve.waitFor('Stop watching')).not.toMatch(/Review|Hints|Resign/);
		eve.press('m');
		await playMoves(ann, bob, '121212');
		await eve.waitFor('5. 1 2');
		expect(engine.questions).toEqual([]);

		ann.press('1');
		await choose(eve, 'Review this game');
		await engine.nextQuestion();
	});

	test('a private game is not listed, and cannot be watched', async () => {
		const {guest, pair} = await testServer();
		await pair();
		const eve = await guest({command: 'watch'});
		expect(await eve.waitFor('There is no game to watch just now.')).not.toMatch(/ann v bob|Watch/);
	});

	test('one who stops reading holds nobody up, and watchers are limited', async () => {
		const {guest, openPair} = await testServer({limits: {watchersPerGame: 1}});
		const {ann, bob} = await openPair();
		const eve = await guest();
		await choose(eve, 'ann v bob');
		await eve.waitFor('Watching.');
		eve.socket.pause();
		const fay = await guest({command: 'watch'});
		await fay.waitFor('too many watchers');
		await playMoves(ann, bob, '1234');

		eve.socket.resume();
		eve.press('m');
		await choose(eve, 'Stop watching');
		await eve.waitFor('Welcome');
		await choose(fay, 'ann v bob');
		await fay.waitFor('3. 3 4');
	});
});

describe('the bell', () => {
	test('rings for a friend who arrives or was slow to move, unless it is off', async () => {
		const {openPair, pass} = await testServer();
		const {ann, bob} = await openPair();
		await playMoves(ann, bob, '123');
		expect([bells(ann), bells(bob)]).toEqual([1, 0]);
		pass(5 * second);
		await playMoves(bob, ann, '4');
		await ann.waitFor(myTurn);
		expect([bells(ann), bells(bob)]).toEqual([2, 0]);

		bob.press('m');
		await choose(bob, 'Bell');
		await bob.waitFor(/Bell +‹off›/);
		bob.press('m');
		await bob.waitFor(theirTurn);
		pass(minute);
		ann.press('5');
		await bob.waitFor(myTurn);
		expect(bells(bob)).toBe(0);
	});

	test('rings, with the reason, for someone who plays the computer while they wait', async () => {
		const {guest} = await testServer();
		const ann = await guest({username: 'ann', command: 'play'});
		await setPace(ann, '3 days');
		ann.press(keys.escape);
		await choose(ann, 'Play the computer');
		await choose(ann, 'Beginner');
		await ann.waitFor('Red to move');
		await choose(await guest({username: 'bob'}), 'ann 3 days');
		await ann.waitFor('Your game with bob');
		expect(bells(ann)).toBe(1);
	});
});

test('whoever keeps a friend waiting is idle, and the friend is not', async () => {
	const {openPair, guest, pass} = await testServer();
	const {ann, bob} = await openPair();
	const [waiting, browsing] = [await guest({command: 'new'}), await guest()];
	await Promise.all([waiting.waitFor('Waiting for'), browsing.waitFor('Welcome')]);
	pass(29 * minute);
	browsing.press(keys.down);
	await browsing.waitFor('❯ Invite');
	await playMoves(ann, bob, '4');
	pass(29 * minute);
	await playMoves(bob, ann, '4');
	pass(minute);
	await browsing.waitFor('No key was pressed for 30 minutes');
	await playMoves(ann, bob, '4');
	pass(30 * minute);
	await bob.waitFor(/No key was pressed.*\nYour game is kept/);
	await ann.waitFor('bob lost the connection');
	expect(waiting.screen()).toContain('Waiting for');
});
