import {expect, test} from 'vitest';
import {choose, myTurn, playMoves, theirTurn} from '../../../../scripts/harness/playing.js';
import {keys} from '../../../../scripts/harness/pty.js';
import {newKey} from '../../../../scripts/harness/ssh-keys.js';
import {widthOf} from '../../../../source/text/width.js';
import {testServer} from '../../../server/test-server.js';
import {createLateEngine} from '../../../support/fake-engine.js';

test('each sees both names and their own colour, and moves only in turn, with no aids', async () => {
	const engine = createLateEngine();
	const {pair} = await testServer({engine});
	const {ann, bob} = await pair();
	expect(ann.screen()).toMatch(/Red +ann \(you\).*\n.*Yellow +bob /);
	expect(bob.screen()).toMatch(/Red +ann .*\n.*Yellow +bob \(you\)/);

	bob.press('7m');
	expect(await bob.waitFor('Resign')).not.toMatch(/Hints|Review/);
	bob.press('m');
	ann.press('t44u');
	await bob.waitFor(myTurn);
	ann.press('q');
	await ann.exited;
	expect(ann.screen()).toMatch(/^Moves: 4$/m);
	expect(engine.questions).toEqual([]);
});

test("size and colour depth are each guest's own", async () => {
	const {pair} = await testServer();
	const {ann, bob} = await pair({env: {COLORTERM: 'truecolor'}}, {env: {NO_COLOR: '1'}});
	expect(ann.output).toContain('38;2;');
	expect(bob.output).not.toMatch(/[[;][34]8;[25];/);
	const before = ann.screen();
	bob.resize(20, 8);
	await bob.waitFor('Window too small');
	bob.resize(40, 20);
	expect(await bob.waitFor(theirTurn)).toMatch(/ann.*bob/);
	expect(ann.screen()).toBe(before);
});

test('a wide name keeps the layout, and its control characters reach no screen or log', async () => {
	const {pair, log} = await testServer();
	const {ann, bob} = await pair({}, {username: '山田\u0008\u202e太郎と花子です'});
	const [red, yellow] = ann.screen().match(/^.*(Red +ann|Yellow +山田太郎と花).* 0$/gm);
	expect(bob.screen()).toMatch(/You +山田太郎と花 /);
	expect(widthOf(yellow)).toBe(widthOf(red));
	for (const hidden of ['\u0008', '\u202e']) expect(ann.output + log.join()).not.toContain(hidden);
});

test('resigning asks first, and an accepted rematch ends a review', async () => {
	const {pair} = await testServer();
	const {ann, bob} = await pair();
	await playMoves(ann, bob, '44');
	for (const answer of ['No, keep playing', 'Yes, resign']) {
		await ann.waitFor(myTurn);
		ann.press('m');
		await choose(ann, 'Resign');
		await ann.waitFor('bob will win it');
		await choose(ann, answer);
	}

	await bob.waitFor('ann resigned');
	await choose(ann, 'Offer a rematch');
	await ann.waitFor('Rematch offered to bob');
	await choose(ann, 'Review this game');
	await ann.waitFor(screen => !screen.includes('Review this game'));
	await bob.waitFor('ann offers a rematch');
	await choose(bob, 'Accept the rematch');
	await Promise.all([bob.waitFor(myTurn), ann.waitFor(theirTurn)]);
});

test('w and a open a game between two people only once it is over', async () => {
	const {pair} = await testServer();
	const {ann, bob} = await pair();
	await playMoves(ann, bob, '121212');
	await ann.waitFor(myTurn);
	ann.press('w', 'a', '1');
	await bob.waitFor('ann wins');
	expect(await ann.waitFor('Offer a rematch')).toContain('w why');
	bob.press('w');
	await bob.waitFor('REVIEW');
	ann.press('a');
	await ann.waitFor('ANALYSIS');
});

test('leaving in mid-game asks too, and the question lapses if the game ends first', async () => {
	const {pair, counts} = await testServer();
	const {ann, bob} = await pair();
	for (const player of [ann, bob]) {
		player.press('m');
		await choose(player, 'Leave this game');
		await player.waitFor('Leave this game?');
	}

	await choose(ann, 'Resign and leave');
	await ann.waitFor('Welcome');
	expect(await bob.waitFor('ann has left')).toContain('bob wins');
	expect(bob.screen()).not.toContain('rematch');
	await choose(bob, 'Leave this game');
	await bob.waitFor('Welcome');
	expect(counts().rooms).toBe(0);
});

test('the same key takes over from a connection that still looks alive', async () => {
	const {pair, guest} = await testServer();
	const privateKey = newKey().text;
	const {ann, bob} = await pair({privateKey});
	expect(ann.screen()).not.toContain('Return code');
	const again = await guest({username: 'ann', privateKey, command: 'new'});
	await ann.waitFor('You have connected again');
	await ann.exited;
	await playMoves(again, bob, '12');
	await again.waitFor('1. 1 2');
});

test('a guest who quits in mid-game is told the way back, which only they have seen', async () => {
	const {pair, guest, log} = await testServer();
	const {ann, bob, code} = await pair();
	bob.press('q');
	const [, command, returnCode] = /(join (\w+))/.exec(await bob.waitFor('Moves:'));
	await ann.waitFor('bob is away.');
	await (await guest({command})).waitFor('bob (you)');
	await ann.waitFor(screen => !screen.includes('away'));
	expect(ann.output + log.join()).not.toContain(returnCode);
	expect(log.join()).not.toContain(code);
});

test('the pointer stays on its item when a friend leaves', async () => {
	const {ann, bob} = await (await testServer()).pair();
	await playMoves(ann, bob, '1212121');
	await ann.waitFor('❯ Offer a rematch');
	ann.press('j');
	await ann.waitFor('❯ Review this game');
	await choose(bob, 'Leave this game');
	expect(await ann.waitFor('bob has left')).toContain('❯ Review this game');
});

test("a resigned game's review says so, and playing on from it leaves the shared table alone", async () => {
	const {ann, bob} = await (await testServer()).pair();
	await playMoves(ann, bob, '44');
	ann.press('m');
	await choose(ann, 'Resign');
	await choose(ann, 'Yes, resign');
	await choose(ann, 'Review this game');
	await ann.waitFor('Red resigned, 2 moves');
	ann.press('c\r');
	await ann.waitFor(/Yellow +Casual/);
	ann.press('m');
	await choose(ann, 'Back');
	await ann.waitFor('Red resigned, 2 moves');
	ann.press(keys.escape);
	await ann.waitFor('ann resigned.');
	await choose(bob, 'Offer a rematch');
	expect(await bob.waitFor('Rematch offered to ann')).toMatch(/Yellow +bob \(you\) +1.*bob wins/s);
});

test('keys typed while the review loads are meant for the review', async () => {
	const {ann, bob} = await (await testServer()).pair();
	await playMoves(ann, bob, '1212121');
	await choose(ann, 'Review this game', '\u001b[H');
	await ann.waitFor('The start of the game');
});

test('the help of a game between friends lists no aids', async () => {
	const {ann} = await (await testServer()).pair();
	ann.press('?');
	expect(await ann.waitFor('drop in that column')).not.toMatch(/undo|hint|computer/);
});
