import {expect, test} from 'vitest';
import {briefScore, partingWords} from '../../source/match/summary.js';
import {readGame} from '../../source/notation/read-game.js';
import {drawn, play, tableAfter} from '../support/games.js';

test('the parting words give the score and the moves', () => {
	expect(partingWords(tableAfter('4453').getState())).toBe('Score: Red 0, Yellow 0\nMoves: 4453\n');
});

test('they say if yellow began, and read back as the game', () => {
	const table = tableAfter(drawn);
	table.dispatch({type: 'rematch'});
	const match = play(table, '4453').getState();
	expect(partingWords(match)).toMatch(/1 draw .*--first yellow/);
	expect(readGame(partingWords(match), {first: 'yellow'}).value).toEqual(match.game);
});

test("against the computer, a brief score has the player's wins first", () => {
	const seats = {red: 'club', yellow: 'human'};
	expect(briefScore(tableAfter('4141414', seats).getState())).toBe('0-1');
});
