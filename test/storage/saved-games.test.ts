import {execFileSync} from 'node:child_process';
import {existsSync, readFileSync, utimesSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {formatGameFile} from '../../source/storage/game-file.js';
import {temporaryHome} from '../support/command.js';
import {
	boardOf,
	gameFrom,
	gameOn,
	play,
	readFixture,
	redWins,
	tableAfter,
} from '../support/games.js';
import {needsUnix} from '../support/programs.js';
import {gameText, historyIn, lastMovesIn, plant, startCopy, storageIn} from './fixture.js';

test('a game file of version 1 loads, and is written back with nothing lost', () => {
	const home = temporaryHome();
	const text = readFixture('saves/version-1/game.json');
	plant(home.data, 'current/any name.json', text);
	const game = storageIn(home).lastGame();
	expect(game).toEqual({
		id: 'any name.json',
		playedAt: new Date('2026-03-01T18:05:09Z'),
		seats: {red: 'human', yellow: 'club'},
		earlier: {red: 2, yellow: 0, draw: 1},
		game: gameFrom('44536', 'yellow'),
		undone: [1, 6],
		aids: ['hints', 'undo'],
	});
	expect(formatGameFile(game)).toBe(text.replace('"version": 1', '"version": 4'));
});

test('a game file of version 2 loads, and is written back with nothing lost', () => {
	const home = temporaryHome();
	const text = readFixture('saves/version-2/game.json');
	plant(home.data, 'current/game.json', text);
	const game = storageIn(home).lastGame();
	expect(game).toMatchObject({
		names: {red: 'Zoë', yellow: '太郎'},
		firstTo: 3,
		setUp: 2,
		forfeit: {winner: 'red', reason: 'resigned'},
	});
	expect(formatGameFile(game)).toBe(text.replace('"version": 2', '"version": 4'));
});

test('a game file of version 3 loads on its own board', () => {
	const home = temporaryHome();
	const text = readFixture('saves/version-3/game.json');
	plant(home.data, 'current/game.json', text);
	const past = storageIn(home).lastGame();
	expect(past).toMatchObject({seats: {yellow: 'master'}, extraHelp: 'red', undone: [7, 8]});
	expect(past.game).toEqual(gameOn(boardOf(9, 6, 5), '5599'));
	expect(formatGameFile(past)).toBe(text.replace('"version": 3', '"version": 4'));
});

test('a game file of version 4 keeps a bot’s name and its forfeit, and is written back as it was', () => {
	const home = temporaryHome();
	const text = readFixture('saves/version-4/game.json');
	plant(home.data, 'current/game.json', text);
	const past = storageIn(home).lastGame();
	expect(past).toMatchObject({
		seats: {red: 'human', yellow: 'bot:agents/bot.py'},
		forfeit: {winner: 'red', reason: 'crashed'},
	});
	expect(formatGameFile(past)).toBe(text);
});

test('a game file of version 4 keeps a head start, which is an aid', () => {
	const home = temporaryHome();
	const text = readFixture('saves/version-4/head-start.json');
	plant(home.data, 'current/game.json', text);
	const past = storageIn(home).lastGame();
	expect(past).toMatchObject({starter: 'red', headStart: true, setUp: 4, aids: ['position']});
	expect(formatGameFile(past)).toBe(text);
});

test('a name from a file is only text', () => {
	const home = temporaryHome();
	plant(
		home.data,
		'current/game.json',
		gameText({names: {red: '\u001b[2JAnn\u202e', yellow: ' '}}),
	);
	expect(storageIn(home).lastGame().names).toEqual({red: '[2JAnn'});
});

test.each([
	['is empty', ''],
	['has an "ending" that its moves do not allow', gameText({ending: {reason: 'draw'}})],
	['is not valid JSON at line 1', gameText().slice(0, 50)],
	['is not valid JSON', Buffer.alloc(300, 0xfe)],
	['does not hold a JSON object', 'null'],
	['has a wrong or missing "version"', '{}'],
	['has a wrong or missing "seats.red"', gameText({seats: {red: '\u001b[2J', yellow: 'human'}})],
	['has a wrong or missing "earlier.red"', gameText({earlier: {red: -1, yellow: 0, draw: 0}})],
	['has a wrong or missing "playedAt"', gameText({playedAt: 'yesterday'})],
	['has a wrong or missing "moves"', gameText({moves: '44x'})],
	['holds an impossible game: move 3 is illegal', gameText({moves: '448'})],
	['has a wrong or missing "board"', gameText({board: 'big'})],
	[
		'has a wrong board: five in a row does not fit on a 4x4 board',
		gameText({board: '4x4', connect: 5}),
	],
	['holds an impossible game: move 7 is illegal', gameText({moves: '1111111'})],
	['holds an impossible game: move 8 is illegal', gameText({moves: redWins, undone: '1'})],
	['is over 1 MB, which is too large to read', gameText().padEnd(1024 * 1024 + 1)],
])('a file that %s is set aside and named, and the rest loads (%#)', (fault, contents) => {
	const home = temporaryHome();
	const path = plant(home.data, 'current/bad.json', contents);
	plant(home.data, 'past/good.json', gameText());
	const storage = storageIn(home);
	expect(storage.lastGame().id).toBe('good.json');
	expect([...storage.pastGames()]).toHaveLength(1);
	expect(storage.notices.getState()).toEqual([
		`bad.json ${fault}. It was set aside as ${path}.damaged.`,
	]);
	expect(readFileSync(`${path}.damaged`).equals(Buffer.from(contents))).toBe(true);
	expect(existsSync(path)).toBe(false);
});

test('setting a file aside does not overwrite an earlier one, and its name is made printable', () => {
	needsUnix('control characters in file names');
	const home = temporaryHome();
	const earlier = plant(home.data, 'past/\u001b.json.damaged', 'earlier');
	plant(home.data, 'past/\u001b.json', 'later');
	const storage = storageIn(home);
	[...storage.pastGames()];
	expect(readFileSync(earlier, 'utf8')).toBe('earlier');
	expect(storage.notices.getState()).toEqual([expect.stringMatching(/^\?\.json [ -~]+$/)]);
});

test('a file from a newer version is left untouched, and named once', () => {
	const home = temporaryHome();
	const newer = '{"version": 5, "match": []}';
	const path = plant(home.data, 'current/new.json', newer);
	const {storage, table} = startCopy(home);
	play(table, '44');
	expect(readFileSync(path, 'utf8')).toBe(newer);
	expect(lastMovesIn(home)).toBe('44');
	expect(storage.notices.getState()).toEqual([
		expect.stringMatching(/^new\.json is from a newer version/),
	]);
});

test('a game’s file that someone else has changed is not overwritten', () => {
	const home = temporaryHome();
	plant(home.data, 'current/game.json', gameText());
	const {table} = startCopy(home);
	plant(home.data, 'current/game.json', gameText({moves: '1'}));
	play(table, '7');
	expect(historyIn(home)).toEqual(['445367', '1']);
});

test('files of one name in both folders are both kept', () => {
	const home = temporaryHome();
	plant(home.data, 'current/game.json', gameText({moves: '1'}));
	plant(home.data, 'past/game.json', gameText({moves: '2'}));
	const storage = storageIn(home);
	storage.autosave(tableAfter()).resume([...storage.pastGames()][1]);
	expect(historyIn(home)).toEqual(['2', '1']);
});

test('a folder or a named pipe is skipped without waiting on it', () => {
	needsUnix('pipes in folders');
	const home = temporaryHome();
	plant(home.data, 'past/folder.json/notes.txt', '');
	plant(home.data, 'past/._hidden.json', '');
	execFileSync('mkfifo', [join(home.data, 'past/pipe.json')]);
	const storage = storageIn(home);
	expect([...storage.pastGames()]).toEqual([]);
	expect(storage.notices.getState().map(notice => notice.split('. ')[0])).toEqual([
		'folder.json is not a plain file',
		'pipe.json is not a plain file',
	]);
});

test('starting and playing do not read the past games', () => {
	const home = temporaryHome();
	plant(home.data, 'current/game.json', gameText());
	const unread = plant(home.data, 'past/damaged.json', '');
	const {storage, table} = startCopy(home);
	play(table, '1');
	expect([existsSync(unread), storage.notices.getState()]).toEqual([true, []]);
});

test('a draft that a kill left behind is cleared once it is old', () => {
	const home = temporaryHome();
	const [old, fresh] = ['old', 'fresh'].map(name => plant(home.data, `current/${name}.tmp`, '{'));
	utimesSync(old, 0, 0);
	play(startCopy(home, () => new Date()).table, '4');
	expect([existsSync(old), existsSync(fresh)]).toEqual([false, true]);
});

test('many faulty files are summed up in one notice', () => {
	const home = temporaryHome();
	for (let at = 0; at < 30; at++)
		plant(home.data, `past/${at}.json`, at < 20 ? '' : '{"version": 9}');
	const storage = storageIn(home);
	[...storage.pastGames()];
	expect(storage.notices.getState()).toEqual([
		expect.stringMatching(
			/^30 files in .* 20 damaged, .* 10 from a newer version.* 0\.json is empty/,
		),
	]);
});

test.runIf(process.platform === 'linux')(
	'a game whose name is not UTF-8 is named, with the cure',
	() => {
		const home = temporaryHome();
		plant(home.data, 'past/.keep', '');
		writeFileSync(Buffer.from(`${home.data}/past/caf\u00e9.json`, 'latin1'), gameText());
		const storage = storageIn(home);
		expect([...storage.pastGames()]).toEqual([]);
		expect(storage.notices.getState()).toEqual([expect.stringContaining('not UTF-8. Rename')]);
	},
);

test('reading from the newest sums faulty files up too', () => {
	const home = temporaryHome();
	for (let at = 0; at < 30; at++) plant(home.data, `past/${at}.json`, '{"version": 9}');
	plant(home.data, 'past/game.json', gameText());
	const storage = storageIn(home);
	expect([...storage.pastGames()]).toHaveLength(1);
	expect(storage.notices.getState()).toEqual([expect.stringMatching(/^30 files in /)]);
});
