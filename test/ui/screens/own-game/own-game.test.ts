import {expect, test, vi} from 'vitest';
import {headStartsOn} from '../../../../source/match/head-start.js';
import {scoreOf} from '../../../../source/match/match.js';
import {formatMoves} from '../../../../source/notation/moves.js';
import {standardRules} from '../../../../source/rules/rules.js';
import {archiveOf, openApp} from '../../app.js';

test('"New match" asks before it ends a score, and a doubled Enter does not answer', () => {
	const app = openApp({moves: '4141414'});
	expect(app.text()).not.toContain('pponent');
	app.choose('New match');
	app.press('end', 'enter', 'enter');
	expect(app.text()).toContain('The score is Red 1, Yellow 0.');
	app.choose('No');
	expect(scoreOf(app.table.getState()).red).toBe(1);
	expect(app.text()).toContain('❯ Rematch');
});

test('the set-up screen names two players and gives the match a length', () => {
	const app = openApp();
	app.press('c', 'left', 'left', 'down', 'down', 'right', 'right', ...Array(4).fill('down'));
	app.press(...'Jaq kj?x', 'backspace', 'enter', 'enter', ...'Bob', 'enter');
	expect(app.onQuit).not.toHaveBeenCalled();
	expect(app.text()).toMatch(/first to 2.*Red +Jaq kj\? +0.*Jaq kj\? to move/s);

	for (const moves of ['4141414', '1414142']) {
		app.press(...moves);
		if (moves === '4141414') app.choose('Rematch');
	}

	expect(app.text()).not.toContain('wins the match');
	app.press('4');
	expect(app.text()).toMatch(/★ +Jaq kj\? wins the match 2-0! +★/);
	app.choose('Rematch');
	expect(app.text()).toMatch(/Game 1, first to 2.*Bob +0/s);
});

test('a doubled or held Enter on Rematch drops no disc, but two in a game drop two', () => {
	const app = openApp({moves: '4141414'});
	app.choose('Rematch');
	for (let repeat = 0; repeat < 3; repeat++) {
		app.pass(300);
		app.press('enter');
	}

	expect(app.moves()).toBe('');
	app.pass(400);
	app.press('enter', 'enter');
	expect(app.moves()).toBe('44');
});

test('a run of undos stops at the empty board, and one more brings the last game back', () => {
	const archive = {...archiveOf(), hasLastGame: () => true, bringBack: vi.fn(() => true)};
	const app = openApp({archive});
	app.press('4', '4', 'u', 'u', 'u');
	expect(app.text()).toContain('u last game');
	expect(archive.bringBack).not.toHaveBeenCalled();
	app.pass(400);
	app.press('u');
	expect(archive.bringBack).toHaveBeenCalledOnce();
});

test.each([[[80, 24]], [[40, 15]], [[24, 12]]])('at %j the first screen offers more', size => {
	const app = openApp({size});
	expect(app.text()).toMatch(/c (play the )?computer +i (take a )?lesson.*enter drop/s);
});

test('extra help asks its own side alone, and only Yes drops the disc', () => {
	const app = openApp();
	app.press('c', 'left', 'left', 'down', 'down', 'down', 'left', 'enter');
	app.press(...'12121', '7', '7');
	expect(app.text()).toContain('Are you sure about column 7?');
	app.choose('No');
	app.pass(400);
	app.press('enter', 'enter');
	expect([app.moves(), app.text()]).toEqual(['12121', expect.stringContaining('❯ No')]);
	app.choose('Yes');
	// Red passes up the win unasked. Yellow is asked again, and blocks instead.
	app.press('7', '6', '1');
	expect(app.moves()).toBe('12121771');
	expect(app.table.getState().aids).toEqual(['extra-help']);
});

test('advice calls the players by their names', async () => {
	const app = openApp();
	app.press('c', 'left', 'left', ...Array(6).fill('down'));
	app.press(...'Mia', 'enter', ...'Dad', 'enter');
	app.press(...'141424', 'w');
	await expect.poll(() => app.words()).toContain('Dad threatens to make four in column 4');
});

test('back from a review, the menu takes Enter at once', async () => {
	const app = openApp({moves: '4141414'});
	app.choose('Review');
	await app.shows('REVIEW');
	app.press('escape', 'home', 'enter');
	expect(app.moves()).toBe('');
});

test('one player can start every game', () => {
	const app = openApp();
	app.press('c', 'left', 'left', 'down', 'left');
	expect(app.words()).toContain('Always 1st ‹yellow›');
	app.choose('Start');
	for (const number of [1, 2, 3]) {
		expect(app.words()).toContain(`Game ${number}`);
		expect(app.text()).toContain('Yellow to move');
		app.press(...'4141414');
		app.choose('Rematch');
	}
});

test('a head start opens each game with discs down and the child to move', async () => {
	const app = openApp();
	app.press('c', 'left', 'left', ...Array(4).fill('down'), 'left');
	expect(app.words()).toContain('Head start ‹Yellow›');
	app.choose('Start');
	const openings = headStartsOn(standardRules).map(formatMoves);
	expect(app.moves()).toBe(openings[0]);
	expect(app.text()).toContain('Yellow to move');
	app.press('u');
	expect(app.moves()).toBe(openings[0]);
	app.table.dispatch({type: 'forfeit', loser: 'red', reason: 'resigned'});
	await app.shows('Rematch');
	app.choose('Rematch');
	expect(app.moves()).toBe(openings[1]);
	expect(app.text()).toContain('Yellow to move');
});

test('a win over the computer says "You win", and the key for it stays in sight for two', () => {
	const seats = {red: 'human', yellow: 'casual'};
	expect(openApp({moves: '4141414', seats}).text()).toContain('You win');
	expect(openApp({moves: '41414121', seats}).text()).toContain('Yellow wins');
	expect(openApp({moves: '44'}).text()).toContain('c computer');
});

test('the menu turns the mouse off', () => {
	const app = openApp();
	app.press('m');
	app.choose('Mouse');
	expect(app.terminal.allowClicks).toHaveBeenLastCalledWith(false);
});
