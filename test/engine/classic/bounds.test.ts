import {expect, test} from 'vitest';
import {loadKernel} from '../../../source/engine/classic/kernel.js';
import {cellOf, positionOf} from '../../../source/engine/classic/position.js';
import {createRandom} from '../../../source/engine/levels/random.js';
import {formatMoves} from '../../../source/notation/moves.js';
import {cellAt, columnsOf, rowsOf} from '../../../source/rules/board.js';
import {gameOf, moverOf} from '../../../source/rules/game.js';
import {linesThrough} from '../../../source/rules/lines.js';
import {standardRules} from '../../../source/rules/rules.js';
import {bruteForce, quietGame} from '../brute-force.js';
import {directory} from '../built.js';

const kernel = loadKernel(directory);
const targets = [-4, -3, -2, -1, 0, 1, 2, 3, 4, 5];

test.each([
	['evenRowsBound', [28, 30, 32, 34, 30, 32, 34, 32, 34, 32]],
	['oddThreatBound', [27, 29, 31, 33, 29, 31, 33, 31, 33, 31]],
])(
	'%s is never below the score by brute force',
	(name, discCounts) => {
		const random = createRandom(5);
		const proved = [];
		while (proved.length < 400) {
			const moves = quietGame(discCounts[proved.length % discCounts.length], random);
			const {mine, filled} = positionOf(moves);
			const threats = kernel.threatsOf(mine ^ filled, filled);
			const bounds = targets.flatMap(target => {
				const bound = kernel[name](mine, filled, threats, target);
				return bound < target ? [bound] : [];
			});
			if (bounds.length === 0) continue;

			const [bound, score] = [Math.min(...bounds), bruteForce(moves)];
			expect(bound, formatMoves(moves)).toBeGreaterThanOrEqual(score);
			proved.push({bound, score});
		}

		// A bound that said little would pass the check above.
		const exact = proved.filter(({bound, score}) => bound === score);
		expect(exact.filter(({bound}) => bound < -1).length).toBeGreaterThan(10);
		expect(exact.filter(({bound}) => bound === -1).length).toBeGreaterThan(10);
	},
	60_000,
);

test('threats are the empty cells that would complete a line', () => {
	const random = createRandom(6);
	for (let nth = 0; nth < 300; nth++) {
		const game = gameOf(quietGame(8 + (nth % 28), random));
		const waiting = moverOf(game, game.moves.length + 1);
		let expected = 0n;
		for (const column of columnsOf(standardRules)) {
			for (const row of rowsOf(standardRules)) {
				const cell = cellAt(column, row);
				const completes = line => line.every(at => at === cell || game.cells[at] === waiting);
				if (!game.cells[cell] && linesThrough(standardRules, cell).some(completes))
					expected |= cellOf(column, row);
			}
		}

		const {mine, filled} = positionOf(game.moves);
		expect(kernel.threatsOf(mine ^ filled, filled)).toBe(expected);
	}
});
