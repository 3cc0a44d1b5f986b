import fc from 'fast-check';
import {expect, test} from 'vitest';
import {gameOfCells} from '../../../source/notation/boards/game-of-cells.js';
import {cellAt, columnOf, rowOf} from '../../../source/rules/board.js';
import {drop, landingRow, legalColumns, newGame} from '../../../source/rules/game.js';
import {standardRules} from '../../../source/rules/rules.js';
import {drawn, gameFrom, gameOnAnyBoard, seeded} from '../../support/games.js';

/** Each stack is a column, from the bottom up. */
const cellsOf = (...stacks) => ({
	rules: standardRules,
	cells: newGame().cells.map(
		(_, cell) => ({R: 'red', Y: 'yellow'})[stacks[columnOf(cell)]?.[rowOf(cell)]],
	),
});

test('the board of any game is reached again, whoever began', () => {
	fc.assert(
		fc.property(gameOnAnyBoard, game => {
			const {cells, outcome, first} = game;
			expect(gameOfCells(game, first).value).toMatchObject({cells, outcome, first});
		}),
		seeded,
	);
	expect(gameOfCells(gameFrom(drawn)).value.outcome).toBe('draw');
});

test.each([
	[[], 'red'],
	[['R', 'Y'], 'red'],
	[['Y'], 'yellow'],
	[['RRRR', 'YYY', '', 'Y'], 'yellow'],
])('%j was begun by %s', (stacks, first) => {
	expect(gameOfCells(cellsOf(...stacks)).value.first).toBe(first);
});

test.each([
	[['', 'R.Y'], undefined, 'floating', 'b3 has nothing under it'],
	[['RR', 'R', 'Y'], undefined, 'counts', '3 red discs and 1 yellow'],
	[['RYYR'], undefined, 'unreachable', 'cannot stack the discs'],
	[['RRRR', 'YYYY'], undefined, 'unreachable', 'both sides have four'],
	[['RRRRY', 'YY'], undefined, 'unreachable', 'the four cannot have been the last move'],
	[['YR'], undefined, 'other-first', 'this board cannot happen if Red starts'],
	[['R'], 'yellow', 'other-first', '1 red disc and 0 yellow if Yellow starts'],
])('%j, begun by %s, is refused as %s', (stacks, first, kind, message) => {
	expect(gameOfCells(cellsOf(...stacks), first).reason).toMatchObject({
		kind,
		message: expect.stringContaining(message),
	});
});

function isReachedByPlay(cells, game, tried = new Set()) {
	if (game.moves.length === cells.filter(Boolean).length) return true;
	if (tried.has(game.cells.join())) return false;
	tried.add(game.cells.join());
	return legalColumns(game).some(column => {
		const next = drop(game, column).value;
		const cell = cellAt(column, landingRow(game, column));
		return next.cells[cell] === cells[cell] && isReachedByPlay(cells, next, tried);
	});
}

test('a board is refused only if no play reaches it', () => {
	const stack = fc.string({unit: fc.constantFrom('R', 'Y'), maxLength: 6});
	const answers = fc
		.sample(fc.array(stack, {maxLength: 4}), {...seeded, numRuns: 1500})
		.map(stacks => {
			const cells = cellsOf(...stacks);
			const isFound = gameOfCells(cells, 'red').ok;
			expect(isFound, stacks.join()).toBe(isReachedByPlay(cells.cells, newGame()));
			return isFound;
		});
	expect(new Set(answers).size).toBe(2);
});
