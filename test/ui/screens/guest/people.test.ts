import {describe, expect, test} from 'vitest';
import {choose, myTurn, playMoves, theirTurn} from '../../../../scripts/harness/playing.js';
import {keys} from '../../../../scripts/harness/pty.js';
import {withKey} from '../../../../scripts/harness/ssh-keys.js';
import {testServer} from '../../../server/test-server.js';

async function quit(guest) {
	guest.press('q');
	await guest.exited;
}

/** Ann has left a slow game in which it is her move. */
async function annAway(yellow = {}) {
	const server = await testServer();
	const key = withKey('ann');
	const {ann, bob} = await server.openPair('3 days', key, yellow);
	await quit(ann);
	return {...server, key, bob};
}

describe('a known key under a new name is asked once', () => {
	test('someone else gets a history of their own, and never the seat', async () => {
		const {guest, key} = await annAway();
		const dan = await guest({...key, username: 'dan'});
		await dan.waitFor('Are you ann?');
		dan.press(keys.enter);
		expect(await dan.waitFor('Welcome, dan')).not.toContain('Your games');
		await (await guest({...key, username: 'dan'})).waitFor('Welcome, dan');
		await (await guest(key)).waitFor(myTurn);
	});

	test('even if the two names are cut to the same', async () => {
		const {guest} = await testServer();
		const key = withKey('christopher.smith');
		await (await guest(key)).waitFor('Welcome, christopher.');
		await (await guest({...key, username: 'christopher.jones'})).waitFor(
			'No, I am christopher.jones',
		);
		await (await guest(key)).waitFor('Welcome, christopher.');
	});

	test('and two visits that are asked at once become one person', async () => {
		const {guest, key} = await annAway();
		const [first, second] = [
			await guest({...key, username: 'dan'}),
			await guest({...key, username: 'dan'}),
		];
		await second.waitFor('Are you ann?');
		await choose(first, 'No, I am dan');
		await first.waitFor('Welcome, dan');
		await choose(second, 'No, I am dan');
		await second.waitFor('Welcome, dan');
	});

	test('the same person keeps their name and their games', async () => {
		const {guest, key} = await annAway();
		const root = await guest({...key, username: 'root'});
		await choose(root, 'Yes, I am ann');
		expect(await root.waitFor(myTurn)).toContain('ann (you)');
		await (await guest({...key, username: 'root'})).waitFor(myTurn);
	});
});

describe('a second computer', () => {
	async function withCode() {
		const server = await testServer();
		const first = await server.guest(withKey('ann'));
		await choose(first, 'Link another computer');
		const [, code] = /ssh -t .* ann@\S+ link (\w+)/.exec(await first.waitFor('It works once'));
		return {...server, code, first};
	}

	test('is linked by the command, once, and the log never has the code', async () => {
		const {guest, code, log} = await withCode();
		const laptop = withKey('root');
		await (await guest({...laptop, command: `link ${code}`})).waitFor('You are ann here too');
		await (await guest(laptop)).waitFor('Welcome, ann');
		const late = await guest({...withKey('eve'), command: `link ${code}`});
		expect([await late.exited, late.screen()]).toEqual([
			1,
			expect.stringContaining('does not work'),
		]);
		expect(log.join()).not.toContain(code);
	});

	test('can be unlinked from the first, which ends its visit', async () => {
		const {guest, code, first} = await withCode();
		const laptop = await guest({...withKey('ann'), command: `link ${code}`});
		await laptop.waitFor('You are ann here too');
		await choose(laptop, 'Unlink a computer');
		await choose(laptop, 'SHA256:');
		await choose(laptop, 'Yes, unlink it');
		expect(await laptop.waitFor('That computer is unlinked')).not.toContain('Unlink a computer');
		await first.waitFor('This key has been unlinked');
	});

	test.each(['\u0430nn', 'ann\u2800'])('cannot be %j beside ann', async name => {
		const {guest} = await withCode();
		await (await guest(withKey(name))).waitFor('is taken');
		await (await guest({username: name})).waitFor(/Welcome, .nn#/);
	});

	test('is offered a link when its name is taken', async () => {
		const {guest, code} = await withCode();
		const laptop = await guest(withKey('ann'));
		expect(await laptop.waitFor('The name ann is taken')).toContain('IdentitiesOnly=yes');
		await choose(laptop, 'It is me', 'XXXX\r');
		await laptop.waitFor('That code does not work');
		laptop.press(code, keys.enter);
		await laptop.waitFor('Welcome, ann');
	});

	test('or another name, and then goes on with its command', async () => {
		const {guest} = await withCode();
		const key = withKey('ann');
		const namesake = await guest({...key, command: 'new'});
		await choose(namesake, 'Choose another name', 'ANN\r');
		await namesake.waitFor('The name ANN is taken');
		namesake.press('annie\r');
		await namesake.waitFor('Send your friend');
		await quit(namesake);
		await (await guest(key)).waitFor('Welcome, annie');
	});
});

test('the opponent of someone who is removed is told so', async () => {
	const {openPair, administer} = await testServer();
	const {ann} = await openPair('no clock', withKey('ann'), withKey('bob'));
	await administer({kind: 'remove', subject: 'bob'});
	expect(await ann.waitFor('The host has removed your opponent')).not.toContain('connection');
});

describe('challenging by name', () => {
	test('the lobby shows who is here, and they are rung for', async () => {
		const {guest} = await testServer();
		const [ann, bob] = [await guest(withKey('ann')), await guest({username: 'bob'})];
		await ann.waitFor(/Here now.*\n +bob/);
		await choose(ann, 'bob');
		await bob.waitFor(/ann +challenges you, no clock/);
		expect(bob.output).toContain('\u0007');
		await choose(bob, 'ann challenges');
		await choose(bob, 'Accept');
		await Promise.all([ann.waitFor(myTurn), bob.waitFor(theirTurn)]);
	});

	test('someone who is away finds it on their return, and may decline', async () => {
		const {guest} = await testServer();
		const [annKey, bobKey] = [withKey('ann'), withKey('bob')];
		await quit(await guest(bobKey));
		const ann = await guest(annKey);
		await choose(ann, 'Challenge by name', 'bbo\r');
		await ann.waitFor('Nobody here is called bbo');
		ann.press('Bob\r');
		await ann.waitFor(/bob is not here now.*3 days a move/s);
		await quit(ann);

		const bob = await guest(bobKey);
		await choose(bob, 'ann');
		await choose(bob, 'Decline');
		await bob.waitFor(screen => screen.includes('Welcome') && !screen.includes('challenges you'));
		const back = await guest(annKey);
		await back.waitFor(/bob +declined/);
		back.press(keys.enter);
		await choose(back, 'Back to the lobby');
		expect(await back.waitFor('Welcome')).not.toContain('declined');
	});
});

describe('reports', () => {
	test('status has a line for each move that is owed, in which a name stays text', async () => {
		const {report, guest, key, bob} = await annAway({username: '$(id)`%F\\w'});
		expect(await report('status', key)).toEqual({
			status: 0,
			stdout: 'Your move against __id___F_w, 3d 0h left\n',
			stderr: '',
		});
		await playMoves(await guest(key), bob, '4');
		for (const asker of [key, withKey('new')]) {
			expect(await report('status', asker)).toEqual({status: 0, stdout: '', stderr: ''});
		}
	});

	test('nobody else gets them', async () => {
		const {report, key} = await annAway();
		for (const asker of [{username: 'ann'}, withKey('ann'), {...key, username: 'dan'}]) {
			expect(await report('history', asker)).toMatchObject({status: 1, stdout: ''});
		}
	});

	test("history is the local command's, in the guest's own time", async () => {
		const {report, pair} = await testServer();
		const key = withKey('ann');
		const {ann, bob} = await pair(key);
		await playMoves(ann, bob, '1212121');
		const {games, records} = JSON.parse((await report('history --json', key)).stdout);
		expect([games, records]).toMatchObject([[{moves: '1212121', result: 'red'}], []]);

		const inTokyo = new Date(Date.parse(games[0].playedAt) + 9 * 3_600_000).toISOString();
		const {stdout} = await report('history', {...key, env: {TZ: 'Asia/Tokyo'}});
		expect(stdout).toContain('Date (Asia/Tokyo)');
		expect(stdout).toContain(`${inTokyo.slice(0, 10)} ${inTokyo.slice(11, 16)}`);
	});
});

test("the daily puzzle is that of the guest's date, by TZ or by a setting", async () => {
	const {guest} = await testServer();
	async function dailyOf(player) {
		await choose(player, 'Learn');
		await choose(player, 'Puzzles');
		await choose(player, 'Daily puzzle');
		return /Daily puzzle (\w+)/.exec(await player.waitFor('t answer'))[1];
	}

	// These two are 25 hours apart, so they never share a date.
	const [east, west] = ['Pacific/Kiritimati', 'Pacific/Pago_Pago'].map(TZ => ({env: {TZ}}));
	const eastern = await dailyOf(await guest(east));
	expect(await dailyOf(await guest(west))).not.toBe(eastern);

	const key = withKey('ann');
	const ann = await guest({...key, ...west});
	await choose(ann, 'Settings');
	await choose(ann, 'Change time zone', 'kiritimati\r');
	await ann.waitFor('Pacific/Kiritimati');
	expect(await dailyOf(await guest({...key, ...west}))).toBe(eastern);
});
