import {expect, test} from 'vitest';
import {freshSnapshot, twoHumans} from '../../source/match/match.js';
import {clickAt} from '../../source/terminal/keys.js';
import {archiveOf, gameFrom, openApp} from './app.js';

test.each([[[100, 40]], [[80, 24]], [[24, 12]]])('at %j a game is played by clicks', size => {
	const app = openApp({size, moves: '7171'});
	for (const column of ['7', '2', '7']) {
		const lines = app.text().split('\n');
		const row = lines.findIndex(line => line.includes('└'));
		const click = clickAt({column: lines[row].indexOf(column), row: row - 3});
		app.pass(500);
		app.press(click, click);
	}

	expect(app.moves()).toBe('7171727');
	app.click('Rematch');
	expect(app.text()).toContain('Yellow to move');
	app.click('→');
	app.click('→', 50);
	app.click('drop');
	expect(app.moves()).toBe('6');
	app.click('quit');
	expect(app.onQuit).toHaveBeenCalledOnce();
});

test('a setting’s arrows step both ways, and stay put as the board changes', () => {
	const app = openApp();
	app.click('play the computer');
	const lines = app.text().split('\n');
	const row = lines.findIndex(line => line.includes('Board'));
	const next = clickAt({column: lines[row].lastIndexOf('›'), row});
	app.pass(500);
	app.press(next, next, next);
	app.click('‹giant');
	app.click('Start');
	expect(app.table.getState().game.rules).toEqual({columns: 8, rows: 8, connect: 4});
});

test('a double click does not answer the screen that it opens, nor reach one that is covered', () => {
	const app = openApp({moves: '4141414'});
	app.click('? help');
	const before = app.text();
	app.press(...Array.from({length: 20}, (_, row) => clickAt({column: 60, row})));
	expect(app.text()).toBe(before);
	app.press('escape', 'm');
	const lines = app.text().split('\n');
	const row = lines.findIndex(line => line.includes('New match'));
	const click = clickAt({column: lines[row].indexOf('New'), row});
	app.pass(500);
	app.press(click, click);
	expect(app.text()).toContain('❯ Opponent');
});

test('a menu that has scrolled takes clicks on what shows', () => {
	const app = openApp({size: [24, 12], archive: archiveOf()});
	app.press('m', 'end');
	expect(app.text()).toMatch(/Menu\n↑ /);
	app.click('Menu');
	app.click('Animation');
	expect(app.settings.getState().animation).toBe(true);
});

test('a click on a game in the history opens that game', () => {
	const games = ['44', '123'].map((moves, id) => ({
		...freshSnapshot(twoHumans, gameFrom(moves)),
		id,
		playedAt: new Date(0),
	}));
	const archive = archiveOf(games);
	const app = openApp({archive});
	app.click('m menu');
	app.click('History');
	app.click('a friend');
	expect(archive.resume).toHaveBeenCalledExactlyOnceWith(games[1]);
});
