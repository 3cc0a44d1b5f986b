import {statSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {freshSnapshot, scoreOf, turnOf, twoHumans} from '../../source/match/match.js';
import {temporaryHome} from '../support/command.js';
import {drawn, movesOn, play, redWins} from '../support/games.js';
import {isWindows, privateMode} from '../support/programs.js';
import {filesIn, historyIn, lastMovesIn, startCopy} from './fixture.js';

const newMatch = (table, seats = twoHumans) =>
	table.dispatch({type: 'open', snapshot: freshSnapshot(seats)});

test('a second start has the same board, turn, opponent, score and redo', () => {
	const home = temporaryHome();
	const {table} = startCopy(home);
	newMatch(table, {red: 'human', yellow: 'club'});
	play(table, redWins).dispatch({type: 'rematch'});
	play(table, '44536').dispatch({type: 'undo'});

	const again = startCopy(home).table;
	const match = again.getState();
	expect([movesOn(again), turnOf(match), match.seats.yellow]).toEqual(['445', 'red', 'club']);
	expect([scoreOf(match).red, match.aids]).toEqual([1, ['undo']]);
	again.dispatch({type: 'redo'});
	expect(movesOn(again)).toBe('44536');
});

test('a move is on the disk before a screen hears of it', () => {
	const home = temporaryHome();
	const {table} = startCopy(home);
	const onDisk = [];
	table.subscribe(() => onDisk.push(lastMovesIn(home)));
	play(table, '445');
	expect(onDisk).toEqual(['4', '44', '445']);
});

test('moving the cursor writes nothing', () => {
	const home = temporaryHome();
	const table = play(startCopy(home).table, '4');
	const before = filesIn(home.data);
	table.dispatch({type: 'aim', by: ['yellow'], column: 0});
	expect(filesIn(home.data)).toEqual(before);
});

test('a win that is undone and played again counts once, even across starts', () => {
	const home = temporaryHome();
	play(startCopy(home).table, redWins);
	const {table} = startCopy(home);
	table.dispatch({type: 'undo'});
	play(table, '3');
	expect(historyIn(home)).toEqual(['4455663']);
});

test('an empty board keeps the score, but is not history and leaves no file behind', () => {
	const home = temporaryHome();
	const {table, storage} = startCopy(home);
	play(table, redWins).dispatch({type: 'rematch'});
	expect(storage.lastGame()).toMatchObject({earlier: {red: 1}, game: {first: 'yellow', moves: []}});
	expect(historyIn(home)).toEqual([redWins]);
	newMatch(table);
	newMatch(table);
	expect(filesIn(home.data)).toHaveLength(2);
});

test('a new match keeps the unfinished one, which can be resumed and appears once', () => {
	const home = temporaryHome();
	const first = startCopy(home);
	newMatch(play(first.table, '44'));
	play(first.table, '1');

	const {storage, table, resume} = startCopy(home);
	const unfinished = [...storage.pastGames()][1];
	resume(unfinished);
	expect(storage.lastGame()).toEqual(unfinished);
	play(table, '5');
	expect(historyIn(home)).toEqual(['445', '1']);
});

test('resuming from a list made before the last move keeps both games', () => {
	const home = temporaryHome();
	const {storage, table, resume} = startCopy(home);
	play(table, '4');
	const [listed] = [...storage.pastGames()];
	play(table, '5');
	resume(listed);
	play(table, '6');
	expect(historyIn(home)).toEqual(['46', '45']);
});

test('two copies that both go on keep both games', () => {
	const home = temporaryHome();
	const old = play(startCopy(home).table, '44');
	const second = startCopy(home).table;
	play(second, '1');
	play(old, '7');
	play(second, '1');
	expect(historyIn(home)).toEqual(['4411', '447']);
	play(old, '7');
	expect(historyIn(home)).toEqual(['4477', '4411']);
});

test('a second copy that only looks, or starts a new match, does not double the game', () => {
	const home = temporaryHome();
	const old = play(startCopy(home).table, '44');
	const second = startCopy(home);
	second.saveNow();
	newMatch(second.table);
	play(second.table, '1');
	play(old, '5');
	expect(historyIn(home)).toEqual(['445', '1']);
});

test('the last game is the last saved, though the clock goes backwards', () => {
	const home = temporaryHome();
	let year = 2040;
	const {table} = startCopy(home, () => new Date(year--, 0));
	newMatch(play(table, '11'));
	play(table, '22');
	expect([lastMovesIn(home), historyIn(home)]).toEqual(['22', ['22', '11']]);
});

test('a long match writes small private files, and only one stays in current', () => {
	const home = temporaryHome();
	const {table} = startCopy(home);
	const earlier = {red: 1e15, yellow: 1e15, draw: 1e15};
	table.dispatch({type: 'open', snapshot: {...freshSnapshot(twoHumans), earlier}});
	for (const moves of [drawn, redWins, redWins]) play(table, moves).dispatch({type: 'rematch'});

	expect(filesIn(join(home.data, 'current'))).toHaveLength(1);
	expect(filesIn(join(home.data, 'past'))).toHaveLength(3);
	for (const name of filesIn(home.data)) {
		const {size, mode} = statSync(join(home.data, name));
		expect(size).toBeLessThan(500);
		expect(mode & 0o777).toBe(privateMode);
	}

	if (!isWindows) expect(statSync(home.data).mode & 0o777).toBe(0o700);
});

test.each([
	['at once', copy => copy],
	['after a new start', (_, home) => startCopy(home)],
])('the last game comes back %s, and is stored and scored once', (_, goOn) => {
	const home = temporaryHome();
	const first = startCopy(home);
	newMatch(first.table, {red: 'human', yellow: 'club'});
	play(first.table, redWins).dispatch({type: 'rematch'});
	// The computer begins the rematch.
	play(first.table, '4');

	const {table, bringBack} = goOn(first, home);
	expect(bringBack()).toBe(true);
	expect([movesOn(table), scoreOf(table.getState()).red]).toEqual([redWins, 1]);
	expect([lastMovesIn(home), historyIn(home)]).toEqual([redWins, [redWins]]);
	expect(filesIn(home.data)).toHaveLength(1);
	table.dispatch({type: 'undo'});
	play(table, '3').dispatch({type: 'rematch'});
	expect([historyIn(home), scoreOf(table.getState()).red]).toEqual([['4455663'], 1]);
});

test('a new match gives way to the game that it cut short, unless it has been played in', () => {
	const home = temporaryHome();
	const {table, bringBack} = startCopy(home);
	expect(bringBack()).toBe(false);
	newMatch(play(table, '445'));
	newMatch(table);
	expect([bringBack(), movesOn(table)]).toEqual([true, '445']);
	newMatch(table);
	play(table, '123');
	for (const _ of '123') table.dispatch({type: 'undo'});
	expect(bringBack()).toBe(false);
	expect(historyIn(home)).toEqual(['', '445']);
});
