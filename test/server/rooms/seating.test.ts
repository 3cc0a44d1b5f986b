import {describe, expect, test} from 'vitest';
import {minute} from '../../../source/server/clock.js';
import {guest, testVenue} from './fixture.js';

function invite({seating, rooms}, owner = guest('ann')) {
	const red = seating.open(owner, 'invitation').value;
	return {red, id: red.roomId, code: rooms.get(red.roomId).code};
}

describe('inviting', () => {
	test('whoever invites is red, and the code is taken in either case and with gaps', async () => {
		const venue = await testVenue();
		const {red, id, code} = invite(venue);
		const yellow = venue.seating.join(guest('bob'), code.toLowerCase().replace(/^.../, '$&- '));
		expect([red.colour, yellow.value]).toMatchObject(['red', {colour: 'yellow', roomId: id}]);
	});

	test('codes differ, and have no characters that are easily confused', async () => {
		const venue = await testVenue();
		const codes = Array.from({length: 50}, (_, n) => invite(venue, guest(`g${n}`)).code);
		expect(new Set(codes).size).toBe(50);
		for (const code of codes) expect(code).toMatch(/^[^0OQ1IL2Z5S8B]{6}$/);
	});

	test('an invitation is never listed, and its room cannot be entered without the code', async () => {
		const venue = await testVenue();
		const {id, code} = invite(venue);
		expect(venue.seating.enter(guest('eve'), id).reason).toBe('gone');
		expect(venue.listings()).toEqual({challenges: [], games: []});
		venue.seating.join(guest('bob'), code);
		expect(venue.listings()).toEqual({challenges: [], games: []});
	});

	test('ten wrong codes shut out one address for ten minutes, even from the right code', async () => {
		const venue = await testVenue();
		const {join} = venue.seating;
		const {code} = invite(venue);
		for (let n = 0; n < 10; n++) expect(join(guest('eve'), 'x').reason).toBe('no-such-code');
		venue.pass(10 * minute - 1);
		expect(join(guest('eve'), code).reason).toBe('too-many-wrong-codes');
		expect(join(guest('bob'), 'x').reason).toBe('no-such-code');
		venue.pass(1);
		expect(join(guest('eve'), code).ok).toBe(true);
	});
});

describe('returning', () => {
	test('the same key and name replace a connection, which can then do nothing', async () => {
		const {game, seating} = await testVenue();
		const {id, ann, red, room} = game();
		expect(seating.enter(guest('ann'), id).value.colour).toBe('red');
		expect(ann.onReplaced).toHaveBeenCalledOnce();
		expect(red.act({type: 'resign'}).ok).toBe(false);
		red.depart('away');
		expect(room().seats.red.presence).toBe('here');
	});

	test('the same key under another name gets an empty seat, but never one in use', async () => {
		const venue = await testVenue();
		const {seating} = venue;
		const ann = guest('ann');
		const {red, id, code} = invite(venue, ann);
		seating.join(guest('bob'), code);
		const other = guest('annie', 'ann-key');
		expect(seating.placesOf(other)).toEqual([]);
		expect(seating.join(other, code).reason).toBe('seat-in-use');
		expect(seating.enter(other, id).ok).toBe(false);
		expect(ann.onReplaced).not.toHaveBeenCalled();
		red.depart('dropped');
		expect(seating.join(other, code).value.colour).toBe('red');
	});

	test('only a guest with no key has a return code, and it brings back all their games', async () => {
		const {game, seating} = await testVenue();
		const bob = guest('bob', '');
		const [first, second] = [game('slow', guest('ann'), bob), game('slow', guest('cat'), bob)];
		expect(first.ann.returnCodeFor('ann-key')).toBeUndefined();
		const again = guest('robert', '');
		expect(seating.placesOf(again)).toEqual([]);
		expect(seating.join(again, bob.returnCodeFor(bob.person().id)).ok).toBe(true);
		expect(seating.placesOf(again).map(({room}) => room.id)).toEqual([first.id, second.id]);
	});

	test('nobody else gets a seat, even with the name, the address and the invitation', async () => {
		const venue = await testVenue();
		const {red, code} = invite(venue);
		venue.seating.join(guest('bob', ''), code).value.depart('dropped');
		red.depart('dropped');
		for (const stranger of [guest('bob', ''), guest('ann', ''), guest('ann', 'other-key')]) {
			expect(venue.seating.placesOf(stranger)).toEqual([]);
			expect(venue.seating.join(stranger, code).reason).toBe('room-full');
		}
	});

	test('two people who share a key can play, and each gets their own seat back', async () => {
		const {game, seating} = await testVenue();
		const {id} = game('no-clock', guest('ann', 'key'), guest('bob', 'key'));
		expect(seating.enter(guest('ann', 'key'), id).value.colour).toBe('red');
		expect(seating.enter(guest('bob', 'key'), id).value.colour).toBe('yellow');
	});

	test('whoever invited and dropped gets their own seat back from the invitation', async () => {
		const venue = await testVenue();
		const {red, code} = invite(venue);
		red.depart('dropped');
		expect(venue.seating.join(guest('ann'), code).value.colour).toBe('red');
	});

	test('with one key and one name, the empty seat is the one given back', async () => {
		const venue = await testVenue();
		const {id, code} = invite(venue);
		venue.seating.join(guest('ann'), code).value.depart('dropped');
		expect(venue.seating.enter(guest('ann'), id).value.colour).toBe('yellow');
	});
});

describe('limits', () => {
	const sameGuest = () => guest('ann');
	const sameAddress = n => guest(`g${n}`, `key${n}`, 'office');
	const anyone = n => guest(`g${n}`);

	test.each([
		['rooms', 2, 'invitation', anyone],
		['roomsPerAddress', 2, 'invitation', sameAddress],
		['roomsPerGuest', 2, 'invitation', sameGuest],
		['challengesPerAddress', 2, 'challenge', sameAddress],
		['challengesPerGuest', 2, 'challenge', sameGuest],
		// The clock's file and two rooms'.
		['storedMegabytes', (3 * 4096) / 1e6, 'challenge', anyone],
	])('%s refuses a third, until one has gone', async (limit, value, kind, guestFor) => {
		const {seating, rooms} = await testVenue({[limit]: value});
		const [first, , third] = [1, 2, 3].map(n => seating.open(guestFor(n), kind));
		expect([third.reason, rooms.count()]).toEqual([limit, 2]);
		if (limit.includes('Per')) expect(seating.open(guest('far'), kind).ok).toBe(true);
		first.value.depart('left');
		expect(seating.open(guestFor(3), kind).ok).toBe(true);
	});

	test.each([
		['roomsPerGuest', sameGuest],
		['roomsPerAddress', sameAddress],
	])("%s also bounds how many of others' challenges are taken", async (limit, guestFor) => {
		const {seating} = await testVenue({[limit]: 1});
		const [one, two] = ['x', 'y'].map(name => seating.open(guest(name), 'challenge').value.roomId);
		expect(seating.enter(guestFor(1), one).ok).toBe(true);
		expect(seating.enter(guestFor(2), two).reason).toBe(limit);
	});

	test('a flood of strangers fills the server, and a game in play goes on', async () => {
		const {seating, game, rooms} = await testVenue({rooms: 10});
		const {id, ann, red, yellow} = game('slow');
		red.depart('away');
		yellow.depart('away');
		for (let n = 0; n < 50; n++) seating.open(anyone(n), 'challenge');
		expect(rooms.count()).toBe(10);
		expect(seating.enter(ann, id).value.act({type: 'drop', column: 3}).ok).toBe(true);
	});
});
