import {describe, expect, test} from 'vitest';
import {scoreOf} from '../../../source/match/match.js';
import {standardRules} from '../../../source/rules/rules.js';
import {day, minute, second} from '../../../source/server/clock.js';
import {timeLeft} from '../../../source/server/rooms/room.js';
import {guest, play, testServices} from './fixture.js';

describe('clocks', () => {
	test.each([
		['minute', minute],
		['slow', 3 * day],
	])('at the %s pace each move has its own time, and running out loses', async (pace, time) => {
		const {game, pass} = await testServices();
		const table = game(pace);
		for (const digit of '44') {
			pass(time - 1);
			play(table, digit);
		}

		pass(time - 1);
		expect(table.room().match.forfeit).toBeUndefined();
		pass(1);
		expect(table.room().match.forfeit).toEqual({winner: 'yellow', reason: 'time'});
	});

	test('the pace can be changed only while waiting, and no clock runs until then', async () => {
		const {seating, rooms, pass} = await testServices();
		const red = seating.open(guest('ann'), 'challenge', standardRules).value;
		red.act({type: 'pace', pace: 'minute'});
		expect(red.act({type: 'drop', column: 3}).ok).toBe(false);
		pass(5 * minute);
		seating.enter(guest('bob'), red.roomId);
		expect(red.act({type: 'pace', pace: 'slow'}).ok).toBe(false);
		expect(rooms.get(red.roomId).turn).toEqual({left: minute, from: 5 * minute});
	});

	test('going away and coming back gains no time', async () => {
		const {game, pass, seating} = await testServices();
		const {id, ann, red, room} = game('minute');
		red.depart('away');
		pass(40 * second);
		seating.enter(ann, id);
		pass(20 * second);
		expect(room().match.forfeit?.reason).toBe('time');
	});

	test('with no clock, the win may be claimed after waiting ten minutes for a move', async () => {
		const {game, pass, seating} = await testServices();
		const table = game();
		const {id, bob, red, yellow, room} = table;
		yellow.depart('dropped');
		pass(day);
		expect(red.act({type: 'claim'}).ok).toBe(false);
		play(table, '4');
		pass(10 * minute - 1);
		expect(red.act({type: 'claim'}).ok).toBe(false);
		pass(day);
		const back = seating.enter(bob, id).value;
		expect(red.act({type: 'claim'}).ok).toBe(false);
		back.depart('away');
		pass(10 * minute);
		red.act({type: 'claim'});
		expect(room().match.forfeit).toEqual({winner: 'red', reason: 'absent'});
	});

	test('whoever returns first next morning has still to wait', async () => {
		const {game, pass, seating} = await testServices();
		const {id, bob, red, yellow} = game();
		for (const player of [red, yellow]) player.depart('away');
		pass(day);
		const back = seating.enter(bob, id).value;
		pass(10 * minute - 1);
		expect(back.act({type: 'claim'}).ok).toBe(false);
		pass(1);
		expect(back.act({type: 'claim'}).ok).toBe(true);
	});

	test('with a clock, there is nothing to claim', async () => {
		const {game, pass} = await testServices();
		const {red, yellow} = game('slow');
		yellow.depart('away');
		pass(day);
		expect(red.act({type: 'claim'}).ok).toBe(false);
	});
});

describe('a restart', () => {
	test('keeps the match, its score and the time that was left', async () => {
		const before = await testServices();
		const table = before.game('slow');
		play(table, '1212121');
		for (const hold of [table.red, table.yellow]) hold.act({type: 'offer-rematch'});
		play(table, '45');
		before.pass(day);
		const {match} = table.room();

		const {rooms, clock} = await before.restart();
		const room = rooms.get(table.id);
		expect(room.match).toMatchObject({game: match.game, earlier: {red: 1, yellow: 0, draw: 0}});
		expect(timeLeft(room.turn, clock.now())).toBe(2 * day);
	});

	test("stops each player's minute until they are back, over any number of restarts", async () => {
		const first = await testServices();
		const {id, ann, bob} = first.game('minute');
		first.pass(45 * second);
		const between = await first.restart();
		between.pass(5 * minute);
		const {rooms, clock, seating, pass} = await between.restart();
		const left = () => timeLeft(rooms.get(id).turn, clock.now());
		pass(5 * minute);
		const red = seating.enter(ann, id).value;
		pass(second);
		expect(left()).toBe(14 * second);

		red.act({type: 'drop', column: 3});
		pass(2 * minute);
		seating.enter(bob, id);
		pass(second);
		expect(left()).toBe(59 * second);
	});

	test('with a shorter limit, a room closes by the new one', async () => {
		const before = await testServices();
		const {id, red, yellow} = before.game();
		for (const player of [red, yellow]) player.depart('away');
		await before.close();
		const {rooms, pass} = await testServices({gameDays: 2}, before.folder);
		pass(2 * day - 1);
		expect(rooms.get(id)).toBeDefined();
		pass(1);
		expect(rooms.get(id)).toBeUndefined();
	});

	test('does not stop a minute for ever', async () => {
		const before = await testServices();
		const {id} = before.game('minute');
		const {rooms, pass} = await before.restart();
		pass(11 * minute);
		expect(rooms.get(id).match.forfeit).toEqual({winner: 'yellow', reason: 'time'});
	});

	test('gives whoever was at the board their whole ten minutes to return', async () => {
		const before = await testServices();
		const table = before.game();
		const {id, ann} = table;
		play(table, '4');
		before.pass(day);
		const {seating, pass} = await before.restart();
		const red = seating.enter(ann, id).value;
		pass(10 * minute - 1);
		expect(red.act({type: 'claim'}).ok).toBe(false);
		pass(1);
		expect(red.act({type: 'claim'}).ok).toBe(true);
	});
});

describe('leaving', () => {
	test('a game that both have quit waits for thirty days from when it was last touched', async () => {
		const {game, pass, seating, profileOf} = await testServices();
		const table = game();
		play(table, '4');
		pass(40 * day);
		table.red.depart('away');
		table.yellow.depart('away');
		pass(29 * day);
		seating.enter(table.bob, table.id).value.depart('away');
		pass(30 * day - 1);
		expect(seating.seatsOf(table.ann)).toHaveLength(1);
		pass(1);
		expect(table.room()).toBeUndefined();
		for (const id of ['ann-id', 'bob-id'])
			expect([...profileOf(id).games()]).toMatchObject([{game: {moves: [3]}}]);
	});

	test.each([
		['no-clock', 'away', 0, false],
		['minute', 'dropped', 10 * minute, false],
		['slow', 'away', 30 * day, true],
		['slow', 'left', 0, false],
	])('a %s challenge whose owner is %s lasts %i ms', async (pace, how, lasts, isListed) => {
		const {seating, rooms, lobby, pass} = await testServices();
		const red = seating.open(guest('ann'), 'challenge', standardRules).value;
		red.act({type: 'pace', pace});
		expect(lobby().challenges).toHaveLength(1);
		red.depart(how);
		expect(lobby().challenges).toHaveLength(isListed ? 1 : 0);
		pass(Math.max(0, lasts - 1));
		expect(rooms.count()).toBe(lasts > 0 ? 1 : 0);
		pass(1);
		expect(rooms.count()).toBe(0);
	});

	test('a result waits for whoever missed it, and then the room is freed', async () => {
		const {game, pass, seating} = await testServices();
		const {id, ann, red, yellow, room} = game('slow');
		red.depart('away');
		pass(3 * day);
		yellow.depart('away');
		pass(20 * day);
		expect(room().seats).toMatchObject({red: {hasNews: true}, yellow: {presence: 'left'}});
		seating.enter(ann, id).value.depart('away');
		expect(room()).toBeUndefined();
	});

	test('a seat that is dropped after the game is held for ten minutes', async () => {
		const {game, pass} = await testServices();
		const {red, room} = game();
		red.act({type: 'resign'});
		red.depart('dropped');
		pass(10 * minute - 1);
		expect(room().seats.red.presence).toBe('dropped');
		pass(1);
		expect(room().seats.red.presence).toBe('left');
	});
});

describe('a rematch', () => {
	const offer = {type: 'offer-rematch'};

	test('needs a finished game and both players', async () => {
		const {red, yellow, room} = (await testServices()).game();
		expect(yellow.act(offer).ok).toBe(false);
		red.act({type: 'resign'});
		red.act(offer);
		red.act(offer);
		expect(room().match.forfeit).toEqual({winner: 'yellow', reason: 'resigned'});
		yellow.act(offer);
		const {match, rematchOfferedBy} = room();
		expect([match.forfeit, match.game.first, rematchOfferedBy]).toEqual([
			undefined,
			'yellow',
			undefined,
		]);
		expect(scoreOf(match)).toEqual({red: 0, yellow: 1, draw: 0});
	});

	test.each([
		['no-clock', 'away', false],
		['minute', 'dropped', false],
		['slow', 'away', true],
	])('offered at the %s pace by someone now %s can be accepted: %s', async (pace, how, starts) => {
		const {red, yellow, room} = (await testServices()).game(pace);
		red.act({type: 'resign'});
		red.act(offer);
		red.depart(how);
		yellow.act(offer);
		expect(room().match.forfeit === undefined).toBe(starts);
	});
});
