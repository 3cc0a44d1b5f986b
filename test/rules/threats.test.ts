import fc from 'fast-check';
import {expect, test} from 'vitest';
import {cellAt, columnOf} from '../../source/rules/board.js';
import {gameOf, legalColumns, moverOf} from '../../source/rules/game.js';
import {readyThreats, threatAbove, threatsOf} from '../../source/rules/threats.js';
import {anyGame, gameFrom, seeded} from '../support/games.js';

test('the ready threats are the moves that win', () => {
	fc.assert(
		fc.property(anyGame, game => {
			fc.pre(game.outcome === 'open');
			const wins = column => gameOf([...game.moves, column]).outcome === moverOf(game);
			expect(readyThreats(game, moverOf(game)).map(columnOf)).toEqual(
				legalColumns(game).filter(wins),
			);
		}),
		seeded,
	);
});

test('a threat above an empty cell is not ready', () => {
	const game = gameFrom('444343343322222461');
	expect(threatsOf(game, 'yellow').slice(0, 2)).toEqual([
		{cell: cellAt(0, 1), colour: 'yellow', isReady: true},
		{cell: cellAt(0, 2), colour: 'yellow', isReady: false},
	]);
	expect([0, 3, 6].map(column => threatAbove(game, column, 'yellow'))).toEqual([
		cellAt(0, 2),
		undefined,
		undefined,
	]);
});
