import {cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, onTestFinished, test} from 'vitest';
import {accept} from '../../../source/rules/result.js';
import {systemDisk} from '../../../source/server/vault/disk.js';
import {openVault} from '../../../source/server/vault/vault.js';
import {temporaryHome} from '../../support/command.js';
import {createTestDisk} from './test-disk.js';

const format = {
	kind: 'note',
	version: 1,
	fieldsOf: text => ({text}),
	read: ({text}, id) => accept(`${id}: ${text}`),
};

async function open(folder = temporaryHome().data, disk = systemDisk) {
	const log = [];
	const vault = (await openVault(folder, event => log.push(event), disk)).value;
	onTestFinished(vault.close);
	const files = () => readdirSync(folder).filter(name => !name.endsWith('.lock'));
	return {...vault, ...vault.open(format), folder, log, files};
}

function folderWith(files) {
	const folder = temporaryHome().data;
	mkdirSync(folder, {recursive: true});
	for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
	return folder;
}

const note = (text, version = 1) => JSON.stringify({version, text});

test('what is put is found again, in one private file, and what is removed is not', async () => {
	const {shelf, close, folder, files} = await open();
	for (const text of ['one', 'two', 'three']) shelf.put('a', text);
	shelf.put('b', 'gone');
	shelf.remove('b');
	await close();
	expect(readdirSync(folder)).toEqual(files());
	const modes = ['', ...files()].map(name => statSync(join(folder, name)).mode & 0o777);
	expect(modes).toEqual([0o700, 0o600]);
	expect((await open(folder)).found).toEqual(['a: three']);
});

describe('loading', () => {
	test('a damaged file is set aside, and the rest load', async () => {
		const folder = folderWith({'note-a.1.json': '{"vers', 'note-b.4.json': note('fine')});
		const {found, files, log, bytes} = await open(folder);
		expect(found).toEqual(['b: fine']);
		expect(files()).toEqual(['note-a.1.json.damaged', 'note-b.4.json']);
		expect(log).toEqual([
			expect.stringMatching(/^warning: note-a.1.json is not valid JSON.*aside/),
		]);
		expect(bytes()).toBe(2 * 4096);
	});

	test('the newest whole edition counts, and one that a kill cut short goes quietly', async () => {
		const editions = {'note-a.9.json': note('old'), 'note-a.10.json': note('new')};
		const {found, files, log, close} = await open(
			folderWith({...editions, 'note-a.11.json': '', 'note-b.1.json': ''}),
		);
		await close();
		expect([found, files(), log]).toEqual([['a: new'], ['note-a.10.json'], []]);
	});

	test("a newer version's file is neither used nor replaced", async () => {
		const folder = folderWith({'note-a.1.json': note('future', 2)});
		const {found, shelf, close, files, log} = await open(folder);
		shelf.put('a', 'past');
		await close();
		expect([found, files(), shelf.isBehind('a')]).toEqual([[], ['note-a.1.json'], true]);
		expect(log[0]).toContain('from a newer version');
	});
});

describe('the disk', () => {
	test('a kill after any step finds the last write that was waited for, or a later one', async () => {
		const folder = temporaryHome().data;
		const kills = [];
		let shown = 0;
		const killed = step => async (path, text) => {
			await step(path, text);
			const copy = temporaryHome().data;
			mkdirSync(copy, {recursive: true});
			for (const name of readdirSync(folder).filter(each => each.endsWith('.json'))) {
				try {
					cpSync(join(folder, name), join(copy, name));
				} catch {
					// Another step has removed it meanwhile.
				}
			}

			kills.push({copy, shown});
		};
		const disk = Object.fromEntries(
			Object.entries(systemDisk).map(([k, step]) => [k, killed(step)]),
		);
		const {shelf, close} = await open(folder, disk);
		for (let number = 1; number <= 6; number++) {
			shelf.put('a', number);
			await shelf.pending('a');
			if (!shelf.isBehind('a')) shown = number;
		}

		await close();
		expect(kills.length).toBeGreaterThan(10);
		for (const kill of kills) {
			const [found] = (await open(kill.copy)).found;
			expect(Number(found.slice(3))).toBeGreaterThanOrEqual(kill.shown);
		}
	});

	test('a sync that stalls holds up no write, and the last synced edition stays', async () => {
		const disk = createTestDisk();
		const {shelf, files, folder} = await open(folderWith({'note-a.1.json': note('synced')}), disk);
		const resume = disk.stall('sync');
		for (let number = 2; number <= 9; number++) {
			shelf.put('a', number);
			await expect.poll(() => shelf.pending('a') ?? shelf.isBehind('a')).toBe(false);
		}

		await expect.poll(files).toEqual(['note-a.1.json', 'note-a.2.json', 'note-a.9.json']);
		resume();
		await expect.poll(files).toEqual(['note-a.9.json']);
		expect(readFileSync(join(folder, 'note-a.9.json'), 'utf8')).toBe('{"version":1,"text":9}\n');
	});

	test('a slow write is waited for once, and nothing is after that until it has caught up', async () => {
		const disk = createTestDisk();
		const {shelf, log} = await open(undefined, disk);
		const resume = disk.stall('create');
		shelf.put('a', 'one');
		await shelf.pending('a');
		shelf.put('b', 'two');
		expect([shelf.isBehind('a'), shelf.isBehind('b'), shelf.pending('b')]).toEqual([
			true,
			true,
			undefined,
		]);
		expect(log).toEqual(['warning: saving is slow. Play goes on.']);
		resume();
		await expect.poll(() => shelf.isBehind('a') || shelf.isBehind('b')).toBe(false);
		await expect
			.poll(() => {
				shelf.put('a', 'three');
				return log.at(-1);
			})
			.toBe('saving has caught up');
	});

	test('a full disk is warned of once, and what failed is written after the next success', async () => {
		const disk = createTestDisk();
		const {shelf, log, close, folder} = await open(
			folderWith({'note-a.1.json': note('old')}),
			disk,
		);
		const free = disk.fill();
		for (const text of ['one', 'two']) {
			shelf.put('a', text);
			await expect.poll(() => shelf.isBehind('a')).toBe(true);
		}

		await expect.poll(() => log.filter(event => event.includes('no space left'))).toHaveLength(1);
		free();
		const isBehindAfterProbe = () => {
			shelf.put('b', 'probe');
			return shelf.isBehind('a');
		};
		await expect.poll(isBehindAfterProbe).toBe(false);
		await close();
		expect((await open(folder)).found).toEqual(['a: two', 'b: probe']);
	});
});

describe('a second server', () => {
	test.each(['short', 'long'.repeat(30)])(
		'is refused the folder %s until the first closes',
		async name => {
			const first = await open(join(temporaryHome().data, name));
			const second = await openVault(first.folder, () => {});
			expect(second.reason).toContain('another server is using');
			const third = open(first.folder);
			first.shelf.put('a', 'kept');
			await first.close();
			expect((await third).found).toEqual(['a: kept']);
		},
	);

	test('of three that start at once, no two have the folder', async () => {
		const folder = folderWith({'stale.lock': ''});
		const opened = await Promise.all([1, 2, 3].map(() => openVault(folder, () => {})));
		const winners = opened.filter(({ok}) => ok);
		for (const {value} of winners) await value.close();
		expect(winners).toHaveLength(1);
		expect(readdirSync(folder)).toEqual([]);
	});
});
