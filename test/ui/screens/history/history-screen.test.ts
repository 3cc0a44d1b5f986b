import {expect, test} from 'vitest';
import {freshSnapshot, twoHumans} from '../../../../source/match/match.js';
import {gameOf} from '../../../../source/rules/game.js';
import {createStore} from '../../../../source/state/store.js';
import {archiveOf, gameFrom, openApp} from '../../app.js';

const club = {red: 'human', yellow: 'club'};
const past = (seats, moves, aids = []) => ({
	...freshSnapshot(seats),
	game: gameFrom(moves),
	aids,
	id: moves,
	playedAt: new Date(2026, 2, 1, 18, 5),
});
const games = [past(twoHumans, '44'), past(club, '4141414'), past(club, '14141424', ['hints'])];

function openHistory(options = {}, all = games) {
	const archive = archiveOf(all);
	const app = openApp({archive, ...options});
	app.press('m');
	app.choose('History');
	return {app, archive};
}

test('lists each game, and the record with aided games apart', () => {
	const {app} = openHistory();
	expect(app.text()).toMatch(/club +1-0-0 +0-0-1/);
	expect(app.text()).toMatch(/03-01.* a friend +Unfinished +0-0/);
	expect(app.text()).toMatch(/club +You lost +0-1/);
});

test('resumes an unfinished game, and reviews a finished one', async () => {
	const {app, archive} = openHistory();
	app.press('down', 'enter');
	await app.shows('Red won, 7 moves');
	app.press('escape');
	expect(app.text()).toContain('2 of 3');
	app.press('up', 'enter');
	expect(archive.resume).toHaveBeenCalledExactlyOnceWith(games[0]);
});

test('in the smallest window, the games and the record take turns', () => {
	const {app} = openHistory({size: [24, 12]});
	expect(app.text()).toMatch(/club +You won.*enter resume +r record/s);
	app.press('r');
	expect(app.text()).toMatch(/club +1-0-0 +0-0-1/);
	app.press('r');
	expect(app.text()).toContain('[Y]');
});

test('scrolls to the end of a long list, and says so of an empty one', async () => {
	const many = Array.from({length: 500}, (_, at) => past(club, at === 499 ? '123' : '1'));
	const {app} = openHistory({}, many);
	await app.shows('1 of 500');
	app.press('end');
	expect(app.text()).toMatch(/500 of 500.*3 moves/s);
	expect(openHistory({}, []).app.text()).toContain('No games yet.');
});

test('a warning shows until the next key, even if a key caused it', () => {
	const notices = createStore([]);
	const app = openApp({notices, greeting: 'Resumed.'});
	app.table.subscribe(() => notices.setState(['The disk is full.']));
	expect(app.text()).toContain('Resumed.');
	app.press('4');
	expect(app.text()).toContain('The disk is full.');
	app.press('4');
	expect(app.text()).not.toMatch(/Resumed|disk/);
});

test('a long warning is shown whole, beside the greeting', () => {
	const warning = `game.json is damaged. ${'It was set aside. '.repeat(8)}The end.`;
	const app = openApp({notices: createStore([warning]), greeting: 'Resumed.'});
	expect(app.text()).toMatch(/game\.json is damaged.*end\..*Red to move +Resumed\..*q quit/s);
});

test('reviewing an unfinished game counts as a hint in it, and a finished one does not', async () => {
	const {app, archive} = openHistory();
	app.press('v');
	await app.shows('REVIEW');
	app.press('escape', 'down', 'v');
	await app.shows('REVIEW');
	expect(archive.countHint.mock.calls).toEqual([[games[0]]]);
});

test('playing on from a game against the computer keeps its seats', async () => {
	const {app} = openHistory();
	app.press('down', 'enter');
	await app.shows('REVIEW');
	app.press('end', 'left', 'left', 'c', 'enter');
	expect(app.moves()).toBe('41414');
	expect(app.table.getState().seats).toEqual(club);
});

test('shows names, the score and the chosen board, and carries on with a match', () => {
	const named = {
		...past(twoHumans, '4141414'),
		names: {red: 'Ann', yellow: '太郎'},
		earlier: {red: 1, yellow: 1, draw: 0},
	};
	const {app} = openHistory({}, [named]);
	expect(app.text()).toMatch(/Ann v 太郎 +Ann won +2-1.*\*R\*.*Ann 2, 太郎 1.*Game 3, 7 moves/s);
	app.press('c');
	expect(app.text()).toMatch(/Game 4.*Ann +2.*太郎 +1.*太郎 to move/s);
});

test('a narrow list leaves out the score and the date, and cuts nothing short', () => {
	const named = {...past(twoHumans, '4141414'), names: {red: 'Alexandra', yellow: 'Bob'}};
	const rowAt = size => /❯ (.*)/.exec(openHistory({size}, [named]).app.text())[1].trim();
	expect(rowAt([46, 15])).toBe('03-01  Alexandra v Bob  Alexandra won  1-0');
	expect(rowAt([40, 15])).toBe('Alexandra v Bob  Alexandra won');
	expect(rowAt([24, 12])).toBe('03-01  Alexandra won');
});

test('the record has a heading for each other board, and scrolls if it is long', () => {
	const all = [5, 6, 7, 8, 9].map(columns => ({
		...past(club, '4141414'),
		game: gameOf([3, 0, 3, 0, 3, 0, 3], {rules: {columns, rows: 6, connect: 4}}),
	}));
	const {app} = openHistory({size: [24, 12]}, all);
	app.press('r');
	expect(app.text()).toMatch(/With help\s+club +1-0-0 +0-0-0\s+On 5x6\s+club/);
	expect(app.text()).not.toContain('On 9x6');
	app.press('end');
	expect(app.text()).toContain('On 9x6');
});
