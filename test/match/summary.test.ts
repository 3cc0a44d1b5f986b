import {expect, test} from 'vitest';
import {partingWords} from '../../source/match/summary.js';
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
