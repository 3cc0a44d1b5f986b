import {afterEach, beforeEach, describe, expect, test, vi} from 'vitest';
import {scoreOf} from '../../../source/match/match.js';
import {defaultLimits} from '../../../source/server/limits.js';
import {createRooms} from '../../../source/server/rooms/rooms.js';

const minutes = 60_000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const guest = (name, key?, network = name) => ({name, key, network, onReplaced: vi.fn()});
const newRooms = (limits = {}) => createRooms({...defaultLimits, ...limits}, () => {});

function game(ann = guest('ann', 'ann-key'), bob = guest('bob')) {
	const rooms = newRooms();
	const red = rooms.open(ann).value;
	const {room} = red;
	const yellow = rooms.join(bob, room.code).value;
	return {rooms, room, red, yellow, ann, seats: () => room.getState().seats};
}

describe('inviting', () => {
	test('whoever invites is red, and the code is taken in either case and with gaps', () => {
		const rooms = newRooms();
		const red = rooms.open(guest('ann')).value;
		const typed = red.room.code.toLowerCase().replace(/^.../, '$&- ');
		const yellow = rooms.join(guest('bob'), typed).value;
		expect([red.colour, yellow.colour]).toEqual(['red', 'yellow']);
		expect(yellow.room).toBe(red.room);
	});

	test('codes differ, and have no characters that are easily confused', () => {
		const rooms = newRooms();
		const codes = Array.from({length: 100}, (_, n) => rooms.open(guest(`g${n}`)).value.room.code);
		expect(new Set(codes).size).toBe(100);
		for (const code of codes) expect(code).toMatch(/^[^0OQ1IL2Z5S8B]{6}$/);
	});

	test('rooms are limited in all and for each address, and a freed one counts no more', () => {
		const rooms = newRooms({rooms: 2, roomsPerAddress: 1});
		const first = rooms.open(guest('ann')).value;
		expect(rooms.open(guest('ann')).reason).toBe('too-many-rooms-here');
		rooms.open(guest('bob'));
		expect(rooms.open(guest('cat')).reason).toBe('too-many-rooms');
		first.depart('quit');
		expect(rooms.join(guest('cat'), first.room.code).reason).toBe('no-such-code');
		expect(rooms.open(guest('ann')).ok).toBe(true);
	});

	test('ten wrong codes shut out one address for ten minutes, even from the right code', () => {
		const rooms = newRooms();
		const {code} = rooms.open(guest('ann')).value.room;
		for (let n = 0; n < 10; n++) expect(rooms.join(guest('eve'), 'x').reason).toBe('no-such-code');
		vi.advanceTimersByTime(10 * minutes - 1);
		expect(rooms.join(guest('eve'), code).reason).toBe('too-many-wrong-codes');
		expect(rooms.join(guest('bob'), 'x').reason).toBe('no-such-code');
		vi.advanceTimersByTime(1);
		expect(rooms.join(guest('eve'), code).ok).toBe(true);
	});
});

describe('returning', () => {
	test('a seat is held for ten minutes, and no longer', () => {
		const {rooms, red, ann, seats} = game();
		red.depart('dropped');
		vi.advanceTimersByTime(10 * minutes - 1);
		const again = rooms.resume(ann);
		vi.advanceTimersByTime(60 * minutes);
		expect(seats().red.presence).toBe('here');
		again.depart('dropped');
		vi.advanceTimersByTime(10 * minutes);
		expect(seats().red.presence).toBe('left');
		expect(rooms.resume(ann)).toBeUndefined();
	});

	test('the same key replaces a connection that looks alive, which can then do nothing', () => {
		const {rooms, room, red, ann, seats} = game();
		expect(rooms.resume(guest('other-name', 'ann-key')).colour).toBe('red');
		expect(ann.onReplaced).toHaveBeenCalledOnce();
		red.resign();
		red.depart('left');
		expect(seats().red).toMatchObject({name: 'ann', presence: 'here'});
		expect(room.table.getState().forfeit).toBeUndefined();
	});

	test('only a guest with no key has a return code, and it works', () => {
		const {rooms, yellow, seats} = game();
		expect(seats().red.returnCode).toBeUndefined();
		yellow.depart('dropped');
		expect(rooms.join(guest('bob'), seats().yellow.returnCode).value.colour).toBe('yellow');
	});

	test('nobody else gets a held seat, even with the name, the address and the invitation', () => {
		const {rooms, room, red, yellow} = game();
		red.depart('dropped');
		yellow.depart('dropped');
		for (const stranger of [guest('bob'), guest('ann'), guest('ann', 'other-key')]) {
			expect(rooms.resume(stranger)).toBeUndefined();
			expect(rooms.join(stranger, room.code).reason).toBe('room-full');
		}
	});

	test('two people who share a key can play, and each gets their own seat back', () => {
		const rooms = newRooms();
		const {room} = rooms.open(guest('ann', 'key')).value;
		expect(rooms.resume(guest('bob', 'key'))).toBeUndefined();
		expect(rooms.join(guest('bob', 'key'), room.code).value.colour).toBe('yellow');
		expect(rooms.resume(guest('ann', 'key')).colour).toBe('red');
		expect(rooms.join(guest('bob', 'key'), room.code).value.colour).toBe('yellow');
	});

	test('whoever invited and dropped gets their own seat back from the invitation', () => {
		const rooms = newRooms();
		const red = rooms.open(guest('ann', 'key')).value;
		red.depart('dropped');
		expect(rooms.join(guest('ann', 'key'), red.room.code).value.colour).toBe('red');
	});

	test('with one key and one name, the empty seat is the one given back', () => {
		const {rooms, red, ann} = game(guest('ann', 'key'), guest('ann', 'key'));
		red.depart('dropped');
		expect(rooms.resume(ann).colour).toBe('red');
	});
});

describe('leaving', () => {
	test('quitting holds the seat in mid-game, until the guest asks for a new game', () => {
		const {rooms, red, ann, seats} = game();
		expect(red.depart('quit')).toBe(true);
		rooms.forgetQuitSeats(ann);
		expect(seats().red.presence).toBe('left');
	});

	test('quitting after the game gives the seat up', () => {
		const {red} = game();
		red.resign();
		expect(red.depart('quit')).toBe(false);
	});

	test('a room is freed at once when both quit, and leaves no timer', () => {
		const {rooms, red, yellow} = game();
		red.depart('quit');
		expect(rooms.count()).toBe(1);
		yellow.depart('quit');
		expect([rooms.count(), vi.getTimerCount()]).toEqual([0, 0]);
	});

	test('a room that both dropped out of is freed when the last hold ends', () => {
		const {rooms, red, yellow} = game();
		red.depart('dropped');
		vi.advanceTimersByTime(5 * minutes);
		yellow.depart('dropped');
		vi.advanceTimersByTime(10 * minutes - 1);
		expect(rooms.count()).toBe(1);
		vi.advanceTimersByTime(1);
		expect(rooms.count()).toBe(0);
	});
});

describe('a rematch', () => {
	test('needs a finished game and both players', () => {
		const {room, red, yellow} = game();
		yellow.offerRematch();
		red.resign();
		red.offerRematch();
		red.offerRematch();
		expect(room.table.getState().forfeit).toEqual({winner: 'yellow', reason: 'resigned'});
		yellow.offerRematch();
		const match = room.table.getState();
		expect([match.forfeit, match.game.first]).toEqual([undefined, 'yellow']);
		expect(scoreOf(match)).toEqual({red: 0, yellow: 1, draw: 0});
		expect(room.getState().rematchOfferedBy).toBeUndefined();
	});

	test('cannot be had with someone who offered it and left', () => {
		const {room, red, yellow} = game();
		red.resign();
		red.offerRematch();
		red.depart('left');
		yellow.offerRematch();
		expect(room.table.getState().forfeit).toEqual({winner: 'yellow', reason: 'resigned'});
		expect(room.getState().rematchOfferedBy).toBeUndefined();
	});
});
