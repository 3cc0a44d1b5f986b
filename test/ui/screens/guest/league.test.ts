import {expect, test} from 'vitest';
import {choose, myTurn, playMoves} from '../../../../scripts/harness/playing.js';
import {withKey} from '../../../../scripts/harness/ssh-keys.js';
import {testServer} from '../../../server/test-server.js';

test('a league game is found in the lobby and in status, can be watched, and moves the table', async () => {
	const {guest, administer, report} = await testServer();
	const keys = ['ann', 'bob'].map(withKey);
	const [ann, bob] = [await guest(keys[0]), await guest(keys[1])];
	await bob.waitFor('Welcome');
	const rules = {columns: 5, rows: 4, connect: 3};
	await administer({kind: 'league-start', title: 'Office Cup', names: ['ann', 'bob'], rules});
	await ann.waitFor(/bob +league, 5x4, connect 3, your move.*Office Cup: 0 of 2 games played/s);
	expect((await report('status', keys[0])).stdout).toBe(
		'Your move against bob, 3d 0h left, in the league\n',
	);

	await choose(ann, 'bob league, 5x4, connect 3, your');
	await choose(bob, 'ann league, 5x4, connect 3, their');
	await bob.waitFor('Their turn');
	const watcher = await guest({command: 'watch ANN'});
	await watcher.waitFor('Watching');
	await playMoves(ann, bob, '12121');
	expect(await ann.waitFor('Review this game')).not.toContain('rematch');
	await choose(ann, 'Leave this game');
	await choose(ann, '1. ann 2 points');
	await ann.waitFor(/1 +ann +2 +1-0-0.*ann v bob: ann won/s);

	expect((await report('league')).stdout).toMatch(
		/^Office Cup \(5x4, connect 3\): 1 of 2 games played\n.*ann v bob: ann won\n$/s,
	);
	expect(JSON.parse((await report('league --json')).stdout).leagues).toMatchObject([
		{
			title: 'Office Cup',
			board: '5x4',
			endedAt: null,
			table: [
				{place: 1, name: 'ann', points: 2},
				{place: 2, lost: 1},
			],
			games: [{red: 'ann', yellow: 'bob', result: 'red', reason: 'four', moves: '12121'}],
		},
	]);
});

test('a challenge by name is in status and can be watched, but an invitation cannot', async () => {
	const {guest, pair, report} = await testServer();
	await pair(withKey('cat'), withKey('dan'));
	await (await guest({command: 'watch cat'})).waitFor('cat has no game that you can watch');
	const bobKey = withKey('bob');
	const [ann, bob] = [await guest(withKey('ann')), await guest(bobKey)];
	await choose(ann, 'bob');
	await choose(bob, 'ann challenges');
	expect((await report('status', bobKey)).stdout).toBe('ann challenges you\n');
	await choose(bob, 'Accept');
	await ann.waitFor(myTurn);
	await (await guest({command: 'watch bob'})).waitFor('Watching');
});
