// `played` was written by the server of version 0.1, as its guests played.

import {once} from 'node:events';
import {readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {createServer} from 'node:net';
import {join} from 'node:path';
import {describe, expect, onTestFinished, test} from 'vitest';
import {day} from '../../../source/server/clock.js';
import {peopleRowsIn} from '../../../source/server/database/people-rows.js';
import {tagOf} from '../../../source/server/people/names.js';
import {timeLeft} from '../../../source/server/rooms/room.js';
import {needsUnix} from '../../support/programs.js';
import {folderWith, testServices} from '../rooms/fixture.js';

function oldFolder(name = 'version-1') {
	const {data} = folderWith(name, 'guests');
	const guests = join(data, 'guests');
	const pathOf = kind =>
		join(
			guests,
			readdirSync(guests).find(file => file.startsWith(kind)),
		);
	const edit = (kind, from, to) =>
		writeFileSync(pathOf(kind), readFileSync(pathOf(kind), 'utf8').replace(from, to));
	return {data, guests, pathOf, edit, open: () => testServices({}, data)};
}

const lengthsIn = profile => [...profile.games()].map(({game}) => game.moves.length);

test('rooms, clocks, histories, scores and settings come whole, and only once', async () => {
	const {rooms, people, profileOf, clock, log} = await (await oldFolder().open()).restart();
	const room = rooms.withCode('ACFHJK');
	expect(room).toMatchObject({pace: 'slow', match: {game: {moves: [3, 4]}, earlier: {red: 1}}});
	expect(timeLeft(room.turn, clock.now())).toBe(2 * day);
	const {id} = people.recognise({key: 'ann-key', userName: 'ann'});
	const profile = profileOf(id);
	expect(rooms.of(id)).toHaveLength(1);
	expect(profile.settings()).toMatchObject({theme: 'colour-blind', bell: false});
	expect([lengthsIn(profile), profile.lastOwnGame().seats.yellow]).toEqual([[2, 7], 'club']);
	expect(profile.rivals()).toMatchObject([{name: 'bob', tally: {won: 3, drawn: 1, lost: 4}}]);
	expect(log).toEqual([]);
});

test('namesakes keep their tags, a shared key is two people, and the nameless are named', async () => {
	const {people, rooms, profileOf, tables, secret} = await oldFolder('played').open();
	const rows = peopleRowsIn(tables);
	const keyOf = ({id}) => rows.loginsOf(id)[0].key;
	const [nameless, ann, bob, dan, ...sams] = rows.all();
	expect([ann, bob, dan].map(({name}) => name)).toEqual(['ann', 'bob', 'dan']);

	expect(keyOf(dan)).toBe(keyOf(ann));
	expect([ann, dan].map(({id}) => rooms.of(id).map(({match}) => match.game.moves))).toEqual([
		[[3, 4, 3]],
		[[6, 6]],
	]);
	expect([ann, dan].map(({id}) => lengthsIn(profileOf(id)))).toEqual([[7], []]);

	expect(sams).toHaveLength(2);
	for (const sam of sams) {
		expect(people.recognise({key: keyOf(sam), userName: 'sam'}).name).toBe(
			`sam#${tagOf(keyOf(sam), secret)}`,
		);
	}

	const [{names}] = profileOf(sams[0].id).games();
	expect(Object.values(names).sort()).toEqual(sams.map(({name}) => name));
	expect(people.isTaken('sam')).toBe(true);
	const solo = people.recognise({key: keyOf(nameless), userName: 'solo'});
	expect([solo.name, profileOf(solo.id).progress().failed.length]).toEqual(['', 1]);
	const holder = {key: keyOf(nameless), name: 'solo', userName: 'solo'};
	expect(people.noteVisit(solo, holder).name).toBe('solo');
	expect(people.recognise({...holder, userName: 'root'})).toBeUndefined();
});

test('a bad value costs that value, and a torn edition gives way to the one before', async () => {
	const {edit, guests, open} = oldFolder();
	edit('guest', 'colour-blind', 'neon');
	edit('guest', '"moves":"44"', '"moves":"99"');
	edit('room', '"hasNews":false', '"hasNews":7');
	writeFileSync(join(guests, 'room-0123456789ab.15.json'), '');
	const {rooms, profileOf, log} = await open();
	expect(profileOf('ann-key').settings()).toEqual({
		spoken: false,
		animation: true,
		hints: false,
		bell: false,
	});
	expect([lengthsIn(profileOf('ann-key')), rooms.count()]).toEqual([[7], 1]);
	expect(log.filter(event => event.includes('not imported'))).toHaveLength(2);
});

test("a result that reached the room's file, and no guest's, is recorded", async () => {
	const {edit, pathOf, open} = oldFolder();
	edit('room', '"moves":"45"', '"moves":"1212121"');
	rmSync(pathOf('guest'));
	const {profileOf} = await open();
	expect(profileOf('bob-key').rivals()).toMatchObject([{name: 'ann', tally: {won: 1}}]);
});

test('nothing is imported while the old server runs', async () => {
	needsUnix('sockets in folders');
	const {guests, open} = oldFolder();
	const lock = createServer().listen(join(guests, 'a.lock'));
	onTestFinished(() => void lock.close());
	await once(lock, 'listening');
	await expect(open()).rejects.toThrow('an older server is still running');
});

test('someone who borrowed a key for one finished game does not get its profile', async () => {
	const {edit, open} = oldFolder();
	edit('guest', /"ann"/g, '"dan"');
	const {people, profileOf} = await open();
	expect(profileOf(people.named('ann').id).settings().theme).toBe('colour-blind');
});

describe('after going back to 0.1', () => {
	/** That version saves a file as a new edition. */
	function saveAgain({pathOf}, kind, change) {
		const fields = JSON.parse(readFileSync(pathOf(kind), 'utf8'));
		change(fields);
		const next = pathOf(kind).replace(/\d+(?=\.json$)/, edition => Number(edition) + 1);
		rmSync(pathOf(kind));
		writeFileSync(next, JSON.stringify(fields));
	}

	async function upgradedOnce(isNoted, meanwhile = () => {}) {
		const old = oldFolder();
		const first = await old.open();
		meanwhile(first);
		if (!isNoted) first.tables.write({table: 'facts', id: 'old folder', row: undefined});
		await first.close();
		return old;
	}

	test.each([true, false])('the games played since come too, once (noted: %s)', async isNoted => {
		const old = await upgradedOnce(isNoted, ({pass}) => pass(day));
		saveAgain(old, 'room', room => Object.assign(room.match, {moves: '4545'}));
		saveAgain(old, 'guest', guest => {
			guest.past.unshift({...guest.past[0], id: 'abcdefabcdef-1'});
			guest.progress = {lessons: ['zugzwang']};
		});
		await (await old.open()).close();
		saveAgain(old, 'clock', () => {});
		const {rooms, profileOf, clock} = await old.open();
		const room = rooms.withCode('ACFHJK');
		expect([room.match.game.moves, timeLeft(room.turn, clock.now())]).toEqual([
			[3, 4, 3, 4],
			2 * day,
		]);
		const profile = profileOf('ann-key');
		expect(lengthsIn(profile)).toEqual([7, 2, 7]);
		expect(profile.rivals()).toMatchObject([{tally: {won: 4, drawn: 1, lost: 4}}]);
		expect(profile.progress().lessons).toContain('zugzwang');
	});

	test.each([true, false])(
		'a room that has ended stays ended, and no version of it is lost (noted: %s)',
		async isNoted => {
			const old = await upgradedOnce(isNoted, ({rooms, pass}) => {
				rooms.act('0123456789ab', {type: 'resign', colour: 'red'});
				pass(40 * day);
			});
			saveAgain(old, 'clock', () => {});
			const same = await old.open();
			expect([same.rooms.count(), lengthsIn(same.profileOf('ann-key'))]).toEqual([0, [2, 2, 7]]);
			await same.close();
			saveAgain(old, 'room', room => Object.assign(room.match, {moves: '45111'}));
			expect(lengthsIn((await old.open()).profileOf('ann-key'))).toEqual([5, 2, 2, 7]);
		},
	);
});
