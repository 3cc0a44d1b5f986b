import {afterEach, expect, test, vi} from 'vitest';
import {freshSnapshot, twoHumans} from '../../source/match/match.js';
import {createTable} from '../../source/match/table.js';
import {temporaryHome} from '../support/command.js';
import {movesOn, play} from '../support/games.js';
import {notAFolder} from '../support/programs.js';
import {filesIn, historyIn, plant, startCopy, storageIn} from './fixture.js';

const disk = vi.hoisted(() => ({beforeChange: (_call: string) => {}}));

// Permissions do not stop root, and a test cannot fill a disk, so the calls themselves fail.
vi.mock('node:fs', async importOriginal => {
	const fs = await importOriginal();
	const changes = ['mkdirSync', 'openSync', 'writeFileSync', 'fsyncSync', 'renameSync', 'rmSync'];
	const watched = changes.map(call => [
		call,
		(...args) => {
			if (call !== 'openSync' || args[1] === 'wx') disk.beforeChange(call);
			return fs[call](...args);
		},
	]);
	return {...fs, ...Object.fromEntries(watched)};
});

function mend() {
	disk.beforeChange = () => {};
}

function failWith(code, cause, isAffected = _call => true) {
	disk.beforeChange = call => {
		if (isAffected(call)) throw Object.assign(new Error(`${code}: ${cause}, ${call}`), {code});
	};
}

afterEach(mend);

test.each([
	['EROFS', 'read-only file system', undefined],
	['ENOSPC', 'no space left on device', call => call === 'writeFileSync'],
	['EDQUOT', 'disk quota exceeded', call => call === 'fsyncSync'],
])('%s gives one warning, keeps the old save, and saving catches up', (code, cause, isAffected) => {
	const home = temporaryHome();
	const {storage, table} = startCopy(home);
	play(table, '4');
	failWith(code, cause, isAffected);
	play(table, '56');
	expect(storage.notices.getState()).toEqual([
		`Games are not being saved (${cause}). Check ${home.data}.`,
	]);
	expect([historyIn(home), filesIn(home.data).length]).toEqual([['4'], 1]);

	mend();
	play(table, '7');
	expect(historyIn(home)).toEqual(['4567']);
});

test('a damaged file that cannot be moved is still named', () => {
	const home = temporaryHome();
	plant(home.config, 'settings.json', '{');
	failWith('EROFS', 'read-only file system');
	const storage = storageIn(home);
	storage.loadSettings();
	expect(storage.notices.getState()).toEqual([
		expect.stringMatching(/^settings\.json is not valid JSON.* It is skipped/),
	]);
});

test('a stop at any step of a save leaves one game, old or new', () => {
	const seen = new Set();
	for (let steps = 0; !seen.has('44'); steps++) {
		const home = temporaryHome();
		const table = play(startCopy(home).table, '4');
		let left = steps;
		failWith('EIO', 'stopped', () => left-- <= 0);
		play(table, '4');
		mend();
		seen.add(historyIn(home).join());

		const next = play(startCopy(home).table, '1');
		expect(historyIn(home)).toEqual([movesOn(next)]);
	}

	expect([...seen]).toEqual(['4', '44']);
});

test('a save that fails at its last step is not doubled by the next', () => {
	const home = temporaryHome();
	const table = play(startCopy(home).table, '4');
	let renames = 0;
	failWith('EIO', 'i/o error', call => call === 'renameSync' && ++renames === 2);
	play(table, '45');
	expect(historyIn(home)).toEqual(['445']);
});

test.each([
	['no home folder', () => ({data: undefined, config: undefined})],
	[notAFolder, home => ({...home, data: `${plant(home.path, 'file', '')}/saves`})],
])('with "%s" there is one warning, and play goes on', (cause, foldersOf) => {
	const {storage, table} = startCopy(foldersOf(temporaryHome()));
	play(table, '445');
	storage.saveSettings({hints: true});
	expect([movesOn(table), [...storage.pastGames()]]).toEqual(['445', []]);
	expect(storage.notices.getState()).toEqual([expect.stringContaining(cause)]);
});

test('each kind of save warns whenever it starts to fail, and says when it recovers', () => {
	const {storage, table} = startCopy(temporaryHome());
	failWith('EROFS', 'read-only');
	storage.saveSettings({hints: true});
	play(table, '12');
	mend();
	play(table, '3');
	failWith('EROFS', 'read-only');
	play(table, '45');
	expect(storage.notices.getState().map(notice => notice.replace(/ \(.*/, ''))).toEqual([
		'Settings are not being saved',
		'Games are not being saved',
		'Games are being saved again.',
		'Games are not being saved',
	]);
});

test('quitting tries again, for settings and for a game that a rematch has replaced', () => {
	const home = temporaryHome();
	const {storage, table} = startCopy(home);
	play(table, '41');
	failWith('ENOSPC', 'no space left on device');
	storage.saveSettings({hints: true});
	play(table, '41414').dispatch({type: 'rematch'});
	play(table, '7');
	mend();
	storage.flush();
	expect(historyIn(home)).toEqual(['7', '4141414']);
	expect(storageIn(home).loadSettings().hints).toBe(true);
});

test('whichever step of a change another copy changes a setting at, both changes stay', () => {
	let interrupted = true;
	for (let steps = 0; interrupted; steps++) {
		const home = temporaryHome();
		let left = steps;
		interrupted = false;
		disk.beforeChange = () => {
			if (left-- !== 0) return;
			interrupted = true;
			storageIn(home).saveSettings({bell: false});
		};
		storageIn(home).saveSettings({hints: true});
		expect(storageIn(home).loadSettings()).toMatchObject({hints: true, bell: !interrupted});
	}
});

test('a file is flushed before it takes its name, and its folder after', () => {
	const home = temporaryHome();
	plant(home.config, 'settings.json', '{}');
	const calls = [];
	disk.beforeChange = call => calls.push(call);
	storageIn(home).saveSettings({hints: true});
	expect(calls.slice(-4)).toEqual(['writeFileSync', 'fsyncSync', 'renameSync', 'fsyncSync']);
});

test("a save outlasts Windows' passing refusal to rename", () => {
	const home = temporaryHome();
	const {storage, table} = startCopy(home);
	play(table, '4');
	let renames = 0;
	failWith('EPERM', 'not permitted', call => call === 'renameSync' && ++renames <= 3);
	play(table, '5');
	expect([historyIn(home), storage.notices.getState()]).toEqual([['45'], []]);
});

test('whichever step of a save another copy moves at, two games stay two', () => {
	let interrupted = true;
	for (let steps = 0; interrupted; steps++) {
		const home = temporaryHome();
		const [one, other] = ['1', '2'].map(move => {
			const table = createTable(freshSnapshot(twoHumans));
			storageIn(home, () => new Date()).autosave(table);
			return play(table, move);
		});
		play(one, '1');
		let left = steps;
		interrupted = false;
		disk.beforeChange = () => {
			if (left-- !== 0) return;
			interrupted = true;
			play(other, '2');
		};
		play(one, '1');
		mend();
		play(one, '1');
		play(other, '3');
		expect(historyIn(home).sort()).toEqual(['1111', movesOn(other)]);
	}
});
