import {expect, test} from 'vitest';
import {boardKey} from '../../scripts/puzzles/collection.js';
import {isSameMove, positionId} from '../../source/course/position-id.js';
import {createRandom, pick} from '../../source/engine/levels/random.js';
import {parseMoves} from '../../source/notation/moves.js';
import {gameOf, legalColumns} from '../../source/rules/game.js';

const idOf = digits => positionId(parseMoves(digits));

test('ids never change, because progress holds them', () => {
	expect(['', '1', '4', '44'].map(idOf)).toEqual(['0', '1', '18y68', '68qv4']);
});

test('mirror images and transpositions share an id', () => {
	expect(idOf('4452')).toBe(idOf('4436'));
	expect(idOf('4352')).toBe(idOf('5243'));
	expect(idOf('4352')).not.toBe(idOf('3425'));
});

test('each board of 200 random games has a short id of its own', () => {
	const random = createRandom(1);
	const boards = new Map();
	for (let count = 0; count < 200; count++) {
		for (let game = gameOf([]); game.outcome === 'open'; ) {
			game = gameOf([...game.moves, pick(legalColumns(game), random)]);
			const [id, board] = [positionId(game.moves), boardKey(game.moves)];
			expect(id).toMatch(/^[\w-]{1,20}$/);
			expect(boards.get(id) ?? board).toBe(board);
			boards.set(id, board);
		}
	}

	expect(new Set(boards.values()).size).toBe(boards.size);
});

test('a column is its mirror image only on a symmetrical board', () => {
	expect(isSameMove(parseMoves('44'), 2, 4)).toBe(true);
	expect(isSameMove(parseMoves('44'), 2, 3)).toBe(false);
	expect(isSameMove(parseMoves('43'), 1, 5)).toBe(false);
	expect(isSameMove(parseMoves('43'), 1, 1)).toBe(true);
});
