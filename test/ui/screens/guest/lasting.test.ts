import {describe, expect, test} from 'vitest';
import {invitationCode} from '../../../../scripts/harness/guest-client.js';
import {
	choose,
	myTurn,
	playMoves,
	setPace,
	theirTurn,
} from '../../../../scripts/harness/playing.js';
import {keys} from '../../../../scripts/harness/pty.js';
import {withKey} from '../../../../scripts/harness/ssh-keys.js';
import {day, minute, second} from '../../../../source/server/clock.js';
import {createTestDisk} from '../../../server/test-disk.js';
import {testServer} from '../../../server/test-server.js';

const words = screen => screen.replace(/\s+/g, '');

async function quit(guest) {
	guest.press('q');
	await guest.exited;
	return guest.screen();
}

describe('returning', () => {
	test('both quit, the server restarts, and each last command finds the game', async () => {
		const before = await testServer();
		const [red, yellow] = [withKey('ann'), withKey('bob')];
		const {ann, bob, code} = await before.pair(red, yellow);
		await playMoves(ann, bob, '445');
		expect(words(await quit(ann))).toContain(
			words(
				'Your game is kept for 30 days. But if bob waits 10 minutes for your move, they may claim the win.',
			),
		);
		await quit(bob);

		const {guest} = await before.restart();
		for (const command of ['new', 'play', undefined]) {
			expect(await (await guest({...red, command})).waitFor(theirTurn)).toContain('3. 5');
		}

		await (await guest({...yellow, command: `join ${code}`})).waitFor(myTurn);
	});

	test('with several games the lobby lists them, your move first, unless one is live', async () => {
		const {guest, openPair} = await testServer();
		const ann = withKey('ann');
		const first = await openPair('3 days', ann);
		await playMoves(first.ann, first.bob, '4');
		await quit(first.ann);
		await quit(first.bob);
		const second = await openPair('3 days', ann, {username: 'cat'});
		await quit(second.ann);
		const live = await guest(ann);
		await live.waitFor(/Yellow +cat/);
		await quit(live);
		await quit(second.bob);

		const lobby = await guest({...ann, command: 'join'});
		await lobby.waitFor('Type the code');
		lobby.press(keys.escape);
		await lobby.waitFor(/❯ cat +your move, 2d 23h left\n +bob +their move, 2d 23h left/);
		expect(await quit(lobby)).toContain('You have 2 games here. Your next move is due in 3d 0h.');
	});

	test('a slow game that waits for the friend captures neither new nor the bare command', async () => {
		const {guest, openPair} = await testServer();
		const key = withKey('ann');
		const {ann, bob} = await openPair('3 days', key);
		await playMoves(ann, bob, '4');
		await quit(ann);
		const inviting = await guest({...key, command: 'new'});
		const code = invitationCode(await inviting.waitFor('Send your friend'));
		expect(await quit(inviting)).toContain(`The code ${code} no longer works.`);
		const again = await guest({...key, command: 'new'});
		await setPace(again, '3 days');
		expect(await quit(again)).toMatch(/The code \w+ still works/);
		await (await guest(key)).waitFor(/Welcome, ann.*bob +their move.*Invitation/s);
	});

	test('a key keeps settings, the game against the computer, scores and games to review', async () => {
		const before = await testServer();
		const key = withKey('ann');
		const {ann, bob} = await before.pair(key);
		await playMoves(ann, bob, '1212121');
		await choose(ann, 'Leave this game');
		await choose(ann, 'Settings');
		await choose(ann, 'Bell');
		ann.press(keys.escape);
		await choose(ann, 'Play the computer');
		await choose(ann, 'Club');
		ann.press('4');
		await ann.waitFor('1. 4 1');

		const {guest} = await before.restart();
		const again = await guest(key);
		await again.waitFor(/❯ Club +unfinished.*won-drawn-lost\n +bob +1-0-0/s);
		await choose(again, 'Settings');
		await again.waitFor(/Bell +‹off›/);
		again.press(keys.escape);
		await choose(again, 'History');
		await again.waitFor(/ann v bob +ann won/);
		again.press(keys.down);
		expect(await again.waitFor('2 of 2')).not.toContain('carry on');
		again.press(keys.enter);
		await again.waitFor('ann won, 7 moves');
		again.press(keys.escape);
		await again.waitFor('History');
		again.press(keys.escape);
		await choose(again, 'Club');
		await again.waitFor('1. 4 1');
		expect(await (await guest(withKey('cat'))).waitFor('Welcome')).not.toMatch(/Club|Won-drawn/);
	});

	test('every guest has puzzles, and a key keeps the results', async () => {
		const before = await testServer();
		const key = withKey('ann');
		for (const guest of [await before.guest(key), await before.guest()]) {
			await choose(guest, 'Learn');
			await choose(guest, 'Puzzles');
			await choose(guest, 'Next puzzle');
			await guest.waitFor('t answer');
			guest.press('t');
			await choose(guest, 'Yes, show');
			await guest.waitFor('The answer');
			guest.press(keys.escape);
			await guest.waitFor('Failed puzzles');
		}

		const again = await (await before.restart()).guest(key);
		await choose(again, 'Learn');
		await choose(again, 'Puzzles');
		await again.waitFor('Failed puzzles');
	});
});

describe('time', () => {
	test('the clock ticks for a few bytes, and running out loses', async () => {
		const {openPair, pass} = await testServer();
		const {ann, bob} = await openPair('1 minute');
		pass(45 * second);
		await bob.waitFor('Their turn. 0:15 left.');
		pass(5 * second);
		await bob.waitFor('0:10 left.');
		const sent = bob.output.length;
		pass(second);
		await bob.waitFor('0:09 left.');
		expect(bob.output.length - sent).toBeLessThan(40);
		pass(9 * second);
		for (const player of [ann, bob]) await player.waitFor(/bob wins +ann ran out of time/);
	});

	test('a game that was lost while away is shown on return', async () => {
		const {guest, pass} = await testServer();
		const key = withKey('ann');
		const ann = await guest({...key, command: 'play'});
		await setPace(ann, '3 days');
		await quit(ann);
		const bob = await guest({username: 'bob'});
		await choose(bob, 'ann');
		await bob.waitFor(theirTurn);
		expect(await quit(bob)).toContain('Once ann has moved, you have three days.');
		pass(4 * day);
		await (await guest(key)).waitFor('ann ran out of time');
	});

	test('after ten minutes the win may be claimed, or the game left to wait', async () => {
		const {pair, pass} = await testServer();
		const {ann, bob} = await pair();
		await playMoves(ann, bob, '4');
		bob.drop();
		await ann.waitFor('bob lost the connection. You can claim the win in 9m.');
		ann.press('m');
		expect(await ann.waitFor('Resign')).not.toContain('Claim the win');
		await choose(ann, 'Leave this game');
		await choose(ann, 'Leave it for later');
		await ann.waitFor('Your games');
		await choose(ann, 'bob');
		await ann.waitFor('You can claim the win in 9m.');
		pass(10 * minute);
		await ann.waitFor('Press m to claim the win');
		ann.press('m');
		await ann.waitFor('Resign');
		await choose(ann, 'Claim the win');
		await ann.waitFor(/ann wins +bob did not come back/);
	});
});

describe('the disk', () => {
	test.each([
		['slow', disk => disk.stall()],
		['full', disk => disk.fill()],
	])('when it is %s, no move shows without a warning, and play goes on', async (_, spoil) => {
		const disk = createTestDisk();
		const {pair, pass, restart} = await testServer({disk});
		const key = withKey('ann');
		const {ann, bob} = await pair(key);
		const mend = spoil(disk);
		ann.press('4');
		for (const player of [ann, bob])
			expect(await player.waitFor('1. 4')).toContain('Not saved yet.');
		await playMoves(bob, ann, '567');
		bob.press('m');
		expect(await bob.waitFor('Resign')).toContain('Not saved yet.');

		mend();
		const afterNextBeat = () => {
			pass(10 * second);
			return ann.screen();
		};
		await expect.poll(afterNextBeat).not.toContain('Not saved');
		await (await (await restart()).guest(key)).waitFor('3. 6 7');
	});

	test('a guest who cannot be remembered is told so', async () => {
		const {guest} = await testServer({limits: {storedMegabytes: 0.001}});
		const ann = await guest(withKey('ann'));
		await ann.waitFor('no space for more guests');
		await choose(ann, 'Play anyone');
		await ann.waitFor('no space for more games');
	});
});
