import {lstatSync, mkdirSync, readFileSync, symlinkSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {defaultSettings} from '../../source/match/settings.js';
import {temporaryHome} from '../support/command.js';
import {readFixture} from '../support/games.js';
import {needsUnix} from '../support/programs.js';
import {plant, storageIn} from './fixture.js';

const sample = readFixture('saves/version-1/settings.json');
const chosen = {...defaultSettings, theme: 'colour-blind', animation: false, hints: true};

function load(contents) {
	const home = temporaryHome();
	const path = plant(home.config, 'settings.json', contents);
	const storage = storageIn(home);
	return {path, storage, settings: storage.loadSettings(), notices: storage.notices.getState()};
}

test('settings start as the defaults, and changes from two copies are both remembered', () => {
	const home = temporaryHome();
	const [one, other] = [storageIn(home), storageIn(home)];
	expect(one.loadSettings()).toEqual(defaultSettings);
	one.saveSettings({theme: 'colour-blind', animation: false});
	other.saveSettings({hints: true});
	expect(readFileSync(join(home.config, 'settings.json'), 'utf8')).toBe(sample);
	expect(one.notices.getState()).toEqual([]);
});

test.each(
	Object.entries({
		'of version 1': sample,
		'with a byte-order mark and CRLF': `\ufeff${sample.replaceAll('\n', '\r\n')}`,
		'in UTF-16': Buffer.from(`\ufeff${sample}`, 'utf16le'),
		'with unknown keys and no version': JSON.stringify({sound: 'on', ...chosen}),
	}),
)('a file %s loads', (_, contents) => {
	expect(load(contents)).toMatchObject({settings: chosen, notices: []});
});

test.each([
	['theme', 'neon\u001b', '"theme" must be "classic" or "colour-blind", not the text "neon?"'],
	['animation', 'false', '"animation" must be true or false, not the text "false"'],
	['hints', null, '"hints" must be true or false, not null'],
	['hints', [true], '"hints" must be true or false, not a list'],
])('a wrong %s is named and falls back alone', (key, value, message) => {
	const {settings, notices} = load(JSON.stringify({...chosen, [key]: value}));
	expect(settings).toEqual({...chosen, [key]: defaultSettings[key]});
	expect(notices).toEqual([expect.stringContaining(`settings.json: ${message}`)]);
});

test('a change keeps what it does not know', () => {
	const {path, storage} = load('{"sound": {"volume": 3}, "theme": "neon"}');
	storage.saveSettings({hints: true});
	expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({
		version: 1,
		sound: {volume: 3},
		theme: 'neon',
		hints: true,
	});
});

test.each([
	['empty', ''],
	['not valid JSON', '{"hints": tru'],
	['not valid JSON at line 3', '{\r\n"hints": true,\r\n}'],
	['over 1 MB', sample.padEnd(1024 * 1024 + 1)],
])('a file that is %s is set aside, and settings work again', (fault, contents) => {
	const {path, storage, settings, notices} = load(contents);
	expect(settings).toEqual(defaultSettings);
	expect(notices).toEqual([expect.stringContaining(`settings.json is ${fault}`)]);
	storage.saveSettings({hints: true});
	expect(storage.loadSettings().hints).toBe(true);
	expect(readFileSync(`${path}.damaged`, 'utf8') === contents).toBe(true);
});

test('a file from a newer version is neither used nor changed', () => {
	const newer = '{"version": 2, "hints": true}';
	const {path, storage, settings} = load(newer);
	storage.saveSettings({animation: false});
	expect([settings, readFileSync(path, 'utf8')]).toEqual([defaultSettings, newer]);
	expect(storage.notices.getState()).toEqual([
		expect.stringContaining('settings.json is from a newer version'),
		expect.stringContaining('Settings are not being saved'),
	]);
});

test('a change never writes a file that would be too large to read', () => {
	const {path, storage} = load(JSON.stringify({...chosen, list: Array(400_000).fill(0)}));
	storage.saveSettings({hints: false});
	expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject(JSON.parse(JSON.stringify(chosen)));
	expect(storage.notices.getState()).toEqual([expect.stringContaining('over 1 MB')]);
});

test('a linked file stays linked', () => {
	needsUnix('links for an ordinary user');
	const home = temporaryHome();
	const target = plant(home.path, 'dotfiles/game.json', sample);
	const link = join(home.config, 'settings.json');
	mkdirSync(home.config, {recursive: true});
	symlinkSync(target, link);
	storageIn(home).saveSettings({hints: false});
	expect(lstatSync(link).isSymbolicLink()).toBe(true);
	expect(JSON.parse(readFileSync(target, 'utf8')).hints).toBe(false);
});
