import {cpSync, readdirSync, rmSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {day, hour} from '../../../source/server/clock.js';
import {gameIn, rivalsOf} from '../../../source/server/profiles/profile.js';
import {timeLeft} from '../../../source/server/rooms/room.js';
import {temporaryHome} from '../../support/command.js';
import {guest, play, testVenue} from '../rooms/fixture.js';

const ann = guest('ann').person();
const guestFiles = folder => readdirSync(folder).filter(name => name.startsWith('guest-'));
const quiet = profile => ({...profile, settings: {...profile.settings, bell: false}});

function finish(venue, loser, friend = guest('bob')) {
	const table = venue.game('slow', guest('ann'), friend);
	play(table, '44');
	table[loser].act({type: 'resign'});
	return table;
}

test('the history is bounded, and the scores are not', async () => {
	const before = await testVenue({pastGames: 2});
	for (const loser of ['red', 'yellow', 'yellow']) {
		const {red, yellow} = finish(before, loser);
		for (const hold of [red, yellow]) hold.depart('away');
	}

	finish(before, 'red', guest('cat'));
	const profile = (await before.restart()).profiles.get(ann);
	expect(profile.past).toHaveLength(2);
	expect(rivalsOf(profile).map(({name, tally}) => [name, tally])).toEqual([
		['cat', {won: 0, drawn: 0, lost: 1}],
		['bob', {won: 2, drawn: 0, lost: 1}],
	]);
});

test("a result that reached the room's file but not the guest's is recorded at the start", async () => {
	const before = await testVenue();
	finish(before, 'yellow');
	await before.close();
	for (const name of guestFiles(before.folder)) rmSync(join(before.folder, name));
	const {profiles} = await (await before.restart()).restart();
	expect(rivalsOf(profiles.get(ann))).toMatchObject([{name: 'bob', tally: {won: 1}}]);
});

test('nothing is stored for a guest with no key, or for one who only looked in', async () => {
	const venue = await testVenue();
	venue.profiles.attend(guest('cat').person())();
	for (const _ of [1, 2]) finish(venue, 'red', guest('bob', ''));
	await venue.close();
	expect(guestFiles(venue.folder)).toHaveLength(1);
	expect(rivalsOf(venue.profiles.get(ann))).toMatchObject([{name: 'bob', tally: {lost: 2}}]);
});

test.each([
	['guestsPerAddress', 1],
	['storedMegabytes', (2 * 4096) / 1e6],
])(
	'over %s, a new guest lasts for the visit, and an old one is still kept',
	async (limit, value) => {
		const before = await testVenue({[limit]: value});
		const newcomer = guest('bob', 'bob-key', ann.network).person();
		before.profiles.change(ann, profile => profile);
		before.profiles.attend(newcomer);
		for (const person of [ann, newcomer]) before.profiles.change(person, quiet);
		expect([ann, newcomer].map(before.profiles.quotaFor)).toEqual([undefined, limit]);
		expect(before.profiles.get(newcomer).settings.bell).toBe(false);
		const {profiles} = await before.restart();
		expect([ann, newcomer].map(person => profiles.get(person).settings.bell)).toEqual([
			false,
			true,
		]);
	},
);

test('a guest is forgotten a year after their last visit', async () => {
	const {profiles, pass, close, folder} = await testVenue();
	profiles.change(ann, quiet);
	pass(300 * day);
	profiles.attend(ann)();
	pass(365 * day - hour);
	expect(profiles.get(ann).settings.bell).toBe(false);
	pass(hour);
	await close();
	expect(guestFiles(folder)).toEqual([]);
});

test("version 1 of the host's files opens whole", async () => {
	const folder = temporaryHome().data;
	cpSync(new URL('../../fixtures/host/version-1', import.meta.url), folder, {recursive: true});
	const {rooms, profiles, clock, log} = await testVenue({}, folder);
	const room = rooms.withCode('ACFHJK');
	expect(room).toMatchObject({pace: 'slow', match: {game: {moves: [3, 4]}, earlier: {red: 1}}});
	expect(timeLeft(room.turn, clock.now())).toBe(2 * day);
	const profile = profiles.get(ann);
	expect(profile.settings).toMatchObject({theme: 'colour-blind', bell: false});
	expect([profile.current, ...profile.past].map(entry => gameIn(entry).game.moves.length)).toEqual([
		2, 7,
	]);
	expect(rivalsOf(profile)).toMatchObject([{name: 'bob', tally: {won: 3, drawn: 1, lost: 4}}]);
	expect(log).toEqual([]);
});
