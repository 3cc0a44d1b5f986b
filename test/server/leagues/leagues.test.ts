import {describe, expect, test} from 'vitest';
import {standardRules} from '../../../source/rules/rules.js';
import {day} from '../../../source/server/clock.js';
import {tableOf} from '../../../source/server/leagues/table.js';
import {phaseOf} from '../../../source/server/rooms/room.js';
import {guest, testServices} from '../rooms/fixture.js';

async function withLeague(names, limits = {}) {
	const services = await testServices(limits);
	for (const name of names)
		services.people.register({key: name, name, userName: name, network: name}, name);
	const started = await services.administer({
		kind: 'league-start',
		title: 'Cup',
		names,
		rules: standardRules,
	});
	expect(started.ok).toBe(true);
	return services;
}

const inPlay = ({rooms, people}, name) =>
	rooms.of(people.named(name).id).filter(room => phaseOf(room) === 'playing');
const pointsIn = ({leagues}) =>
	Object.fromEntries(leagues.newest().table.map(({name, points}) => [name, points]));

/** Yellow resigns every game between those who are named, for as long as there is one. */
function playAll(services, names) {
	const open = () =>
		names
			.flatMap(name => inPlay(services, name))
			.filter(({seats}) => Object.values(seats).every(({name}) => names.includes(name)));
	for (let rooms = open(); rooms.length > 0; rooms = open()) {
		for (const {id} of rooms) {
			if (!services.rooms.act(id, {type: 'resign', colour: 'yellow'}).ok) continue;
			for (const colour of ['red', 'yellow']) {
				services.rooms.act(id, {type: 'arrive', colour});
				services.rooms.act(id, {type: 'depart', how: 'left', colour});
			}
		}
	}
}

test('30 players get all 870 games, three at a time, under the tightest limits', async () => {
	const names = Array.from({length: 30}, (_, index) => `p${index}x`);
	const services = await withLeague(names, {rooms: 1, roomsPerGuest: 1, roomsPerAddress: 1});
	expect(Math.max(...names.map(name => inPlay(services, name).length))).toBe(3);
	const restarted = await services.restart();
	const player = guest('p0x', restarted.people.named('p0x').id);
	expect(restarted.seating.open(player, 'invitation', standardRules).ok).toBe(true);
	playAll(restarted, names);
	const {games, table, endedAt} = restarted.leagues.newest();
	expect(new Set(games.map(({red, yellow}) => `${red} ${yellow}`)).size).toBe(870);
	expect(table.map(({place, points}) => [place, points])).toEqual(Array(30).fill([1, 58]));
	expect(endedAt).toBeDefined();
});

describe('nobody stalls it', () => {
	const names = ['ann', 'bob', 'cat', 'dan', 'eve'];
	const others = names.slice(0, -1);

	test('someone who never comes loses on time, even if rooms would lapse sooner', async () => {
		const services = await withLeague(names, {gameDays: 1});
		let days = 0;
		for (; !services.leagues.newest().endedAt && days < 30; days++) {
			playAll(services, others);
			for (const room of inPlay(services, 'eve').filter(({seats}) => seats.yellow.name === 'eve'))
				services.rooms.act(room.id, {type: 'drop', colour: 'red', column: 3});
			services.pass(day);
		}

		expect(days).toBeLessThanOrEqual(9);
		expect(pointsIn(services)).toEqual({ann: 10, bob: 10, cat: 10, dan: 10, eve: 0});
	});

	test('someone who comes back has lost only the games that were open', async () => {
		const services = await withLeague(['ann', 'bob', 'cat']);
		for (const {id, seats} of inPlay(services, 'ann'))
			if (seats.yellow.name === 'ann')
				services.rooms.act(id, {type: 'drop', colour: 'red', column: 3});
		services.pass(2 * day);
		for (const name of ['bob', 'cat']) services.presence.attend(services.people.named(name));
		for (const {id} of inPlay(services, 'bob').filter(
			({seats}) => ![seats.red.name, seats.yellow.name].includes('ann'),
		))
			services.rooms.act(id, {type: 'drop', colour: 'red', column: 0});
		services.pass(day);
		expect(inPlay(services, 'ann')).toEqual([]);
		services.presence.attend(services.people.named('ann'));
		expect(inPlay(services, 'ann')).toHaveLength(1);
	});

	test('someone who is removed loses every game, and is not named', async () => {
		const services = await withLeague(names);
		await services.administer({kind: 'remove', subject: 'eve'});
		playAll(services, others);
		expect(services.leagues.newest().endedAt).toBeDefined();
		expect(pointsIn(services)).toEqual({ann: 10, bob: 10, cat: 10, dan: 10, '(removed)': 0});
	});
});

test('ending it early calls off what has not begun, and keeps its table', async () => {
	const services = await withLeague(['ann', 'bob', 'cat']);
	const start = {kind: 'league-start', title: 'Next', names: ['ann', 'bob'], rules: standardRules};
	expect((await services.administer(start)).reason).toContain('Cup is still running');
	const [won, begun] = inPlay(services, 'ann');
	services.rooms.act(won.id, {type: 'resign', colour: 'red'});
	services.rooms.act(begun.id, {type: 'drop', colour: 'red', column: 3});
	await services.administer({kind: 'league-end'});
	expect(inPlay(services, 'ann').map(({id}) => id)).toEqual([begun.id]);
	await services.administer(start);
	services.rooms.act(begun.id, {type: 'resign', colour: 'red'});
	const leagues = (await services.restart()).leagues.all();
	expect(leagues.map(({title, games}) => [title, games.length])).toEqual([
		['Next', 0],
		['Cup', 1],
	]);
});

test('a tie goes by the games between those players', () => {
	const game = (red, yellow, outcome) => ({red, yellow, result: {outcome}});
	const games = [game('b', 'a', 'red'), game('a', 'c', 'red'), game('c', 'd', 'draw')];
	expect(
		tableOf(['a', 'b', 'c', 'd'], games).map(({id, place, points}) => `${place} ${id} ${points}`),
	).toEqual(['1 b 2', '2 a 2', '3 c 1', '3 d 1']);
});

test('its table is found by index, whatever else is stored', async () => {
	const {tables} = await withLeague(['ann', 'bob']);
	const plan = tables
		.select("EXPLAIN QUERY PLAN SELECT json FROM fixtures WHERE league = '1'")
		.map(({detail}) => detail);
	expect(plan).toContainEqual(expect.stringContaining('fixtures_by_league'));
	expect(plan.join()).not.toMatch(/SCAN (?:main\.)?(?:games|rooms|fixtures)/);
});
