import {describe, expect, test} from 'vitest';
import {standardRules} from '../../../source/rules/rules.js';
import {minute} from '../../../source/server/clock.js';
import {guest, testServices} from './fixture.js';

function invite({seating, rooms}, owner = guest('ann')) {
	const red = seating.open(owner, 'invitation', standardRules).value;
	return {red, id: red.roomId, code: rooms.get(red.roomId).code};
}

describe('inviting', () => {
	test('whoever invites is red, and the code is taken in either case and with gaps', async () => {
		const services = await testServices();
		const {red, id, code} = invite(services);
		const yellow = services.seating.join(guest('bob'), code.toLowerCase().replace(/^.../, '$&- '));
		expect([red.colour, yellow.value]).toMatchObject(['red', {colour: 'yellow', roomId: id}]);
	});

	test('codes differ, and have no characters that are easily confused', async () => {
		const services = await testServices();
		const codes = Array.from({length: 50}, (_, n) => invite(services, guest(`g${n}`)).code);
		expect(new Set(codes).size).toBe(50);
		for (const code of codes) expect(code).toMatch(/^[^0OQ1IL2Z5S8B]{8}$/);
	});

	test('an invitation is never listed, and its room cannot be entered without the code', async () => {
		const services = await testServices();
		const {id, code} = invite(services);
		expect(services.seating.enter(guest('eve'), id).reason).toBe('gone');
		expect(services.lobby()).toMatchObject({challenges: [], games: []});
		services.seating.join(guest('bob'), code);
		expect(services.lobby()).toMatchObject({challenges: [], games: []});
	});

	test('ten wrong codes shut out one guest for ten minutes, and nobody else in the office', async () => {
		const services = await testServices();
		const {join} = services.seating;
		const {code} = invite(services);
		const inOffice = name => guest(name, '', 'office');
		for (let n = 0; n < 10; n++) expect(join(inOffice('eve'), 'x').reason).toBe('no-such-code');
		services.pass(10 * minute - 1);
		expect(join(inOffice('eve'), code).reason).toBe('too-many-wrong-codes');
		expect(join(inOffice('bob'), invite(services).code).ok).toBe(true);
		services.pass(1);
		expect(join(inOffice('eve'), code).ok).toBe(true);
	});

	test('a new name for each guess gains only so many', async () => {
		const {seating} = await testServices();
		const reasons = Array.from(
			{length: 700},
			(_, n) => seating.join(guest(`g${n}`, '', 'far'), 'x').reason,
		);
		expect(reasons.lastIndexOf('no-such-code')).toBe(599);
	});

	test('a challenge by name is for that person alone, and two that cross make one game', async () => {
		const {seating, lobby} = await testServices();
		const [ann, bob] = [guest('ann'), guest('bob')];
		const {roomId} = seating.challenge(ann, bob, standardRules).value;
		expect(seating.enter(guest('eve'), roomId).reason).toBe('gone');
		expect(seating.challenge(ann, bob, standardRules).value.roomId).toBe(roomId);
		expect(seating.challenge(bob, ann, standardRules).value).toMatchObject({
			roomId,
			colour: 'yellow',
		});
		expect(lobby()).toMatchObject({challenges: [], games: [{listing: {id: roomId}}]});
	});
});

describe('returning', () => {
	test('the same person replaces a connection, which can then do nothing', async () => {
		const {game, seating} = await testServices();
		const {id, ann, red, room} = game();
		expect(seating.enter(guest('ann'), id).value.colour).toBe('red');
		expect(ann.onReplaced).toHaveBeenCalledOnce();
		expect(red.act({type: 'resign'}).ok).toBe(false);
		red.depart('away');
		expect(room().seats.red.presence).toBe('here');
	});

	test('only a guest with no key has a return code, and it brings back all their games', async () => {
		const {game, seating} = await testServices();
		const bob = guest('bob', '');
		const [first, second] = [game('slow', guest('ann'), bob), game('slow', guest('cat'), bob)];
		expect(first.ann.returnCodeFor('ann-id')).toBeUndefined();
		const again = guest('robert', '');
		expect(seating.seatsOf(again)).toEqual([]);
		expect(seating.join(again, bob.returnCodeFor(bob.id)).ok).toBe(true);
		expect(
			seating
				.seatsOf(again)
				.map(({room}) => room.id)
				.sort(),
		).toEqual([first.id, second.id].sort());
	});

	test('nobody else gets a seat, even with the name, the address and the invitation', async () => {
		const services = await testServices();
		const {red, code} = invite(services);
		services.seating.join(guest('bob', ''), code).value.depart('dropped');
		red.depart('dropped');
		for (const stranger of [guest('bob', ''), guest('ann', ''), guest('ann', 'other-key')]) {
			expect(services.seating.seatsOf(stranger)).toEqual([]);
			expect(services.seating.join(stranger, code).reason).toBe('room-full');
		}
	});

	test('whoever invited and dropped gets their own seat back from the invitation', async () => {
		const services = await testServices();
		const {red, code} = invite(services);
		red.depart('dropped');
		expect(services.seating.join(guest('ann'), code).value.colour).toBe('red');
	});

	test('for someone with both seats, the empty seat is the one given back', async () => {
		const services = await testServices();
		const {id, code} = invite(services);
		services.seating.join(guest('ann'), code).value.depart('dropped');
		expect(services.seating.enter(guest('ann'), id).value.colour).toBe('yellow');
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
	])('%s refuses a third, until one has gone', async (limit, value, kind, guestFor) => {
		const {seating, rooms} = await testServices({[limit]: value});
		const [first, , third] = [1, 2, 3].map(n => seating.open(guestFor(n), kind, standardRules));
		expect([third.reason, rooms.count()]).toEqual([limit, 2]);
		if (limit.includes('Per'))
			expect(seating.open(guest('far'), kind, standardRules).ok).toBe(true);
		first.value.depart('left');
		expect(seating.open(guestFor(3), kind, standardRules).ok).toBe(true);
	});

	test.each([
		['roomsPerGuest', sameGuest],
		['roomsPerAddress', sameAddress],
	])("%s also bounds how many of others' challenges are taken", async (limit, guestFor) => {
		const {seating} = await testServices({[limit]: 1});
		const [one, two] = ['x', 'y'].map(
			name => seating.open(guest(name), 'challenge', standardRules).value.roomId,
		);
		expect(seating.enter(guestFor(1), one).ok).toBe(true);
		expect(seating.enter(guestFor(2), two).reason).toBe(limit);
	});

	test('a flood of strangers fills the server, and a game in play goes on', async () => {
		const {seating, game, rooms} = await testServices({rooms: 10});
		const {id, ann, red, yellow} = game('slow');
		red.depart('away');
		yellow.depart('away');
		for (let n = 0; n < 50; n++) seating.open(anyone(n), 'challenge', standardRules);
		expect(rooms.count()).toBe(10);
		expect(seating.enter(ann, id).value.act({type: 'drop', column: 3}).ok).toBe(true);
	});
});
