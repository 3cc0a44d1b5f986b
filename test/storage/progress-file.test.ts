import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as wait} from 'node:timers/promises';
import {buildSync} from 'esbuild';
import {expect, onTestFinished, test} from 'vitest';
import {positionId} from '../../source/course/position-id.js';
import {salvageProgress} from '../../source/study/progress/parse-progress.js';
import {noEffort, noProgress} from '../../source/study/progress/progress.js';
import {temporaryHome} from '../support/command.js';
import {readFixture} from '../support/games.js';
import {notAFolder} from '../support/programs.js';
import {filesIn, plant, storageIn} from './fixture.js';

const sample = readFixture('saves/version-1/progress.json');
const lesson = id => ({type: 'lesson', id});
const progressIn = async home => storageIn(home).progress.getState();

test.each([1, 2, 3])('version %i opens whole, and nothing is lost in writing it', async version => {
	const home = temporaryHome();
	const text = readFixture(`saves/version-${version}/progress.json`);
	const whole = {...noProgress, ...JSON.parse(text), version: 3};
	if (version === 2) {
		whole.cards = whole.cards.map(card => ({...card, lapses: 0}));
		whole.effort = [{...noEffort, day: '2026-12-29', moves: 33}];
	}

	const path = plant(home.data, 'progress.json', text);
	expect({version: 3, ...(await progressIn(home))}).toEqual(whole);
	storageIn(home).progress.dispatch(lesson('threats'));
	expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual(whole);
});

test("whoever had begun Yellow's course keeps it, in a file and on a server", async () => {
	const old = JSON.parse(readFixture('saves/version-2/progress.json'));
	old.cards[1].id = `move-${positionId([3, 3, 3])}`;
	const home = temporaryHome();
	plant(home.data, 'progress.json', JSON.stringify(old));
	expect([(await progressIn(home)).courses, salvageProgress(old).courses]).toEqual([
		['yellow'],
		['yellow'],
	]);
});

test('two copies keep each other’s results, and rate a puzzle once', async () => {
	const home = temporaryHome();
	const copies = [storageIn(home).progress, storageIn(home).progress];
	for (const [index, copy] of copies.entries()) {
		copy.dispatch(lesson(`from-${index}`));
		copy.dispatch({type: 'puzzle', id: 'a', difficulty: 800, result: 'failed'});
	}

	expect(await progressIn(home)).toMatchObject({lessons: ['from-0', 'from-1'], ratings: [740]});
});

test('copies that race and are killed lose nothing that they had saved', async () => {
	const home = temporaryHome();
	const script = join(home.path, 'copy.cjs');
	const contents = `
		import {writeSync} from 'node:fs';
		import {createStorage} from './source/storage/storage.ts';
		const storage = createStorage({data: process.argv[2]}, () => new Date());
		for (let n = 0; ; n++) {
			const id = process.pid + '-' + n;
			storage.progress.dispatch({type: 'lesson', id});
			if (!/are not/.test(storage.notices.getState().at(-1))) writeSync(1, id + ' ');
		}`;
	const stdin = {contents, resolveDir: join(import.meta.dirname, '../..')};
	buildSync({stdin, bundle: true, platform: 'node', outfile: script});

	let said = '';
	async function runAndKill(milliseconds) {
		const copy = spawn(process.execPath, [script, home.data]);
		onTestFinished(() => void copy.kill('SIGKILL'));
		copy.stdout.on('data', text => {
			said += text;
		});
		await once(copy.stdout, 'data');
		await wait(milliseconds);
		copy.kill('SIGKILL');
		await once(copy, 'close');
	}

	for (let round = 0; round < 2; round++) await Promise.all([150, 200, 250].map(runAndKill));
	const storage = storageIn(home);
	const progress = storage.progress;
	const kept = new Set(progress.getState().lessons);
	expect(said.split(' ').filter(id => id && !kept.has(id))).toEqual([]);
	progress.dispatch(lesson('last'));
	expect([storage.notices.getState(), filesIn(home.data)]).toEqual([[], ['progress.json']]);
});

test.each([
	['', 'is empty'],
	[sample.slice(0, 60), 'is not valid JSON'],
	[sample.replace('742', '"x"'), 'has a wrong or missing "ratings.1"'],
	[sample.replace('2026-03-01', '2026-01-01'), 'has a wrong or missing "streaks.0"'],
	[sample.replace('"version": 1', '"version": 0'), 'has a wrong or missing "version"'],
])('a damaged file is set aside with a message: %#', async (text, fault) => {
	const home = temporaryHome();
	const path = plant(home.data, 'progress.json', text);
	const storage = storageIn(home);
	storage.progress.dispatch(lesson('a'));
	expect(storage.notices.getState()).toEqual([expect.stringContaining(`progress.json ${fault}`)]);
	expect(readFileSync(`${path}.damaged`, 'utf8')).toBe(text);
	expect(await progressIn(home)).toEqual({...noProgress, lessons: ['a']});
});

test('a file that is spoilt during play is made again from memory', async () => {
	const home = temporaryHome();
	const path = plant(home.data, 'progress.json', sample);
	const progress = storageIn(home).progress;
	progress.reload();
	writeFileSync(path, '{');
	progress.dispatch(lesson('a'));
	expect((await progressIn(home)).lessons).toEqual(['threats', 'a']);
});

test('a newer file is left alone, and play goes on in memory', async () => {
	const home = temporaryHome();
	const path = plant(home.data, 'progress.json', '{"version": 4}');
	const storage = storageIn(home);
	const progress = storage.progress;
	progress.dispatch(lesson('a'));
	storage.flush();
	expect(readFileSync(path, 'utf8')).toBe('{"version": 4}');
	expect(progress.getState().lessons).toEqual(['a']);
	expect(storage.notices.getState().join()).toMatch(/newer version.*are not being saved/);
});

test('a failure to save is told once, and flush catches up', async () => {
	const home = temporaryHome();
	const obstacle = plant(home.data, '../obstacle', '');
	const folders = {data: join(obstacle, 'data')};
	const storage = storageIn(folders);
	const progress = storage.progress;
	for (const id of ['a', 'b']) progress.dispatch(lesson(id));
	expect(storage.notices.getState()).toEqual([
		expect.stringContaining(`Lessons and puzzles are not being saved (${notAFolder})`),
	]);

	rmSync(obstacle);
	storage.flush();
	expect((await progressIn(folders)).lessons).toEqual(['a', 'b']);
});
