import {readdirSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {noteSetup} from '../../../source/server/admin/setup.js';
import {day} from '../../../source/server/clock.js';
import {hostFilesIn} from '../../../source/server/database/folder.js';
import {readKeptOut} from '../../../source/server/database/kept-out.js';
import {migrate, migratedCopyOf} from '../../../source/server/database/migrations.js';
import {connect} from '../../../source/server/database/sqlite.js';
import {tableNames, writeFact} from '../../../source/server/database/tables.js';
import {loadHostKey} from '../../../source/server/ssh/host-key.js';
import {noProgress} from '../../../source/study/progress/progress.js';
import {temporaryHome} from '../../support/command.js';
import {privateMode} from '../../support/programs.js';
import {folderWith, guest, play, testServices} from '../rooms/fixture.js';

function finish(services, loser, friend = guest('bob')) {
	const table = services.game('slow', guest('ann'), friend);
	play(table, '44');
	table[loser].act({type: 'resign'});
	for (const player of [table.red, table.yellow]) player.depart('away');
	return table;
}

const scoresOf = ({profileOf}) =>
	profileOf('ann-id')
		.rivals()
		.map(({name, tally}) => [name, tally]);
const saved = ({saving}) => saving.pending(['ann-id']);

describe('a history', () => {
	test('keeps every game, newest first', async () => {
		const before = await testServices();
		const ids = Array.from({length: 250}, () => `${finish(before, 'red').id}-1`);
		const {profileOf} = await before.restart();
		expect([...profileOf('bob-id').games()].map(({id}) => id)).toEqual(ids.reverse());
	});

	test('is bounded if the host wants that, and its scores are not', async () => {
		const before = await testServices({pastGames: 2});
		for (const loser of ['red', 'yellow', 'yellow']) finish(before, loser);
		finish(before, 'red', guest('cat'));
		const after = await before.restart();
		expect(after.profileOf('ann-id').gameCount()).toBe(2);
		expect(scoresOf(after)).toEqual([
			['cat', {won: 0, drawn: 0, lost: 1}],
			['bob', {won: 2, drawn: 0, lost: 1}],
		]);
	});

	test('of a guest with no key is never stored, and scores against them go by name', async () => {
		const services = await testServices();
		const bob = guest('bob', '');
		const leave = services.presence.attend(bob);
		for (const friend of [bob, guest('bob', '')]) finish(services, 'red', friend);
		const {gameCount} = services.profileOf(bob.id);
		expect(gameCount()).toBe(1);
		leave();
		expect([gameCount(), scoresOf(services)]).toMatchObject([0, [['bob', {lost: 2}]]]);
		expect(services.tables.select('SELECT DISTINCT person FROM games')).toEqual([
			{person: 'ann-id'},
		]);
	});
});

describe('saving', () => {
	test('a result and both histories are one transaction, even after a full disk', async () => {
		const services = await testServices();
		const {disk, saving, log} = services;
		const {red} = services.game();
		await saved(services);
		const mend = disk.fill();
		red.act({type: 'resign'});
		await saved(services);
		expect([saving.isLate(['bob-id']), saving.isLate(['cat-id'])]).toEqual([true, false]);
		expect(services.profileOf('bob-id').gameCount()).toBe(1);

		mend();
		await expect.poll(() => saving.isLate(['bob-id'])).toBe(false);
		const tables = disk.batches.at(-1).map(({table}) => table);
		expect(tables.sort()).toEqual(['facts', 'games', 'games', 'rooms', 'scores', 'scores']);
		expect(log).toContain(
			'warning: games are not being saved (database or disk is full). Play goes on.',
		);
	});

	test('a row that SQLite rejects is set aside, and the rest are saved', async () => {
		const services = await testServices();
		services.profileOf('ann-id').addScore({id: 'cat-id', name: 'cat'}, {won: 0.5});
		finish(services, 'red');
		expect((await services.administer({kind: 'status'})).value).toMatchObject({
			needsHost: true,
			text: expect.stringMatching(/Unsaved +nothing\n! Set aside +1 row/),
		});
		expect(services.log).toContainEqual(
			expect.stringContaining('rejected row ann-id cat-id of scores'),
		);
		const after = await services.restart();
		expect(scoresOf(after)).toEqual([['bob', {won: 0, drawn: 0, lost: 1}]]);
		expect(after.tables.select('SELECT json FROM rejected')[0].json).toContain('"won":0.5');
	});

	test('reaching storedMegabytes is logged once, and needs the host', async () => {
		const {log, pass, administer, tables} = await testServices({storedMegabytes: 0.5});
		noteSetup(tables, {endpoint: {host: '', port: 0}, storedMegabytes: 0.5});
		writeFact(tables, 'padding', 'x'.repeat(500_000));
		expect((await administer({kind: 'status'})).value.text).toMatch(
			/! Size +0\.\d of 0\.5 MB\. No game/,
		);
		for (const _ of [1, 2]) pass(day);
		expect(log).toEqual([expect.stringContaining('has reached storedMegabytes=0.5')]);
	});

	test('a stalled write is waited for once, and nothing is after that until it has caught up', async () => {
		const services = await testServices();
		const table = services.game();
		await saved(services);
		const resume = services.disk.stall();
		play(table, '4');
		await saved(services);
		play(table, '5');
		expect([saved(services), services.saving.isLate([table.id])]).toEqual([undefined, true]);
		resume();
		expect((await services.restart()).rooms.get(table.id).match.game.moves).toEqual([3, 4]);
	});

	test.each(['fill', 'stall'])('stopping after a %s says what is unsaved', async spoil => {
		const services = await testServices();
		services.disk[spoil]();
		const {id} = finish(services, 'red');
		expect(await services.close()).toBe(
			`the latest changes to 1 game between guests (room ${id}), and to the history or settings of 2 guests`,
		);
	});
});

describe('one bad value costs that value alone', () => {
	async function reopenedAfter(sql) {
		const before = await testServices();
		const profile = before.profileOf('ann-id');
		profile.changeSettings({theme: 'colour-blind', bell: false});
		profile.writeProgress({...noProgress, lessons: ['threats'], ratings: [810, 820]});
		for (const loser of ['red', 'yellow']) finish(before, loser);
		const table = before.game('slow');
		play(table, '45');
		await before.close();
		(await connect(join(before.folder, 'server.db'))).exec(sql);
		const after = await testServices({}, before.folder);
		return {...after, profile: after.profileOf('ann-id'), room: () => after.rooms.get(table.id)};
	}

	test('in a profile', async () => {
		const {profile} = await reopenedAfter(`
			UPDATE settings SET json = replace(json, 'colour-blind', 'neon');
			UPDATE progress SET json = replace(json, '810', '"x"');
			UPDATE games SET json = '{' WHERE sequence = 1`);
		expect(profile.settings()).toEqual({bell: false});
		expect(profile.progress()).toEqual({...noProgress, lessons: ['threats'], ratings: [820]});
		expect([...profile.games()]).toMatchObject([{forfeit: {winner: 'red'}}]);
	});

	test('in a room', async () => {
		const {room} = await reopenedAfter(
			`UPDATE rooms SET json = json_set(json, '$.seats.red.since', 'x')`,
		);
		expect(room().match.game.moves).toEqual([3, 4]);
	});

	test('and a room with no game in it is named once, and kept', async () => {
		const {room, log, tables, pass} = await reopenedAfter(`UPDATE rooms SET json = 'torn'`);
		pass(40 * day);
		expect([room(), log]).toEqual([undefined, [expect.stringContaining('is damaged')]]);
		expect(tables.select('SELECT json FROM rooms')).toEqual([{json: 'torn'}]);
	});
});

describe('the files', () => {
	test('are private, and serve one server at a time', async () => {
		const {folder, restart} = await testServices();
		const modes = readdirSync(folder).map(name => statSync(join(folder, name)).mode & 0o777);
		expect(new Set(modes)).toEqual(new Set([privateMode]));
		await expect(testServices({}, folder)).rejects.toThrow('Another server is using');
		await restart();
	});

	test.each([
		['PRAGMA user_version = 99', 'from a newer version'],
		['CREATE TABLE theirs (id)', "another program's database"],
		['', 'server.db is damaged'],
	])('are refused after %j', async (sql, cause) => {
		const {data} = temporaryHome();
		loadHostKey(join(data, 'host-key'));
		const path = join(data, 'server.db');
		if (sql) (await connect(path)).exec(sql);
		else writeFileSync(path, 'text '.repeat(1000));
		await expect(testServices({}, data)).rejects.toThrow(cause);
	});

	const openFixture = name => testServices({}, folderWith(name).data);

	test('of version 1 open whole', async () => {
		const {people, profileOf, rooms, log} = await openFixture('database-1');
		const {id} = people.named('bob');
		expect([...profileOf(id).games()]).toMatchObject([
			{ownColour: 'yellow', game: {outcome: 'red'}},
		]);
		expect(rooms.of(id)).toMatchObject([{pace: 'slow', match: {game: {moves: [3, 4, 3]}}}]);
		expect(log).toEqual([]);
	});

	test('of version 2 open whole', async () => {
		const {people, profileOf, rooms, log} = await openFixture('database-2');
		const {id} = people.named('bob');
		const rules = {columns: 8, rows: 7, connect: 4};
		expect([...profileOf(id).games()]).toMatchObject([{game: {rules, outcome: 'red'}}]);
		expect(profileOf(id).rivals()).toMatchObject([{name: 'ann', tally: {lost: 1}}]);
		expect(rooms.of(id)).toMatchObject([{match: {game: {rules, moves: [7, 3, 7]}}}]);
		expect(log).toEqual([]);
	});

	test('of version 2 keep both of two names that look alike, and let in no third', async () => {
		const {people, removals, rooms, profileOf} = await openFixture('database-2-lookalikes');
		const [latin, cyrillic] = ['ann', '\u0430nn'].map(people.named);
		expect([latin, cyrillic].map(({id}) => profileOf(id).gameCount())).toEqual([1, 0]);
		expect(rooms.of(latin.id)).toMatchObject([{match: {game: {moves: [3, 3, 4]}}}]);
		expect([people.isTaken('b\u03bfb'), removals.has('eve')]).toEqual([true, true]);
	});

	test.each(['database-1', 'database-2', 'database-3'])(
		'like %s are copied row for row',
		async name => {
			const path = join(folderWith(name).data, 'server.db');
			const copy = await migratedCopyOf(path);
			const file = await connect(path);
			migrate(file);
			// Each upgrade draws a new id for the database.
			const rowsOf = ({select}) =>
				tableNames.map(table =>
					select(`SELECT * FROM ${table} WHERE id != 'database' ORDER BY id`),
				);
			expect(rowsOf(file).flat()).not.toEqual([]);
			expect(rowsOf(copy)).toEqual(rowsOf(file));
		},
	);

	test('of version 3 open whole', async () => {
		const {data} = folderWith('database-3');
		const {removed, unlinked} = readKeptOut(hostFilesIn(data));
		const {leagues, people, log} = await testServices({}, data);
		expect(leagues.newest()).toMatchObject({title: 'Office Cup', games: [{moves: '4455667'}]});
		expect([removed[0].name, people.isUnlinked(unlinked[0].key), log]).toEqual(['eve', true, []]);
	});
});
