import {expect, test} from 'vitest';
import {loadKernel} from '../../../source/engine/classic/kernel.js';
import {mirror, openColumns, positionOf} from '../../../source/engine/classic/position.js';
import {createSolver} from '../../../source/engine/classic/solver.js';
import {createRandom} from '../../../source/engine/levels/random.js';
import {finish} from '../../../source/engine/search.js';
import {formatMoves, parseMoves} from '../../../source/notation/moves.js';
import {bruteForce, bruteForceColumns, quietGame} from '../brute-force.js';
import {directory, solverWithoutBook} from '../built.js';

test('endgames score as they do by brute force, column by column', () => {
	const solver = solverWithoutBook();
	const random = createRandom(1);
	for (let nth = 0; nth < 280; nth++) {
		const moves = quietGame(28 + (nth % 14), random);
		const position = positionOf(moves);
		const expected = bruteForceColumns(moves);
		const name = formatMoves(moves);
		expect(finish(solver.score(position)), name).toBe(
			Math.max(...expected.filter(s => s !== null)),
		);
		for (const column of openColumns(position)) {
			const score = expected[column];
			expect(finish(solver.scoreColumn(position, column)), name).toBe(score);
			expect(finish(solver.reaches(position, column, score)), name).toBe(true);
			expect(finish(solver.reaches(position, column, score + 1)), name).toBe(false);
		}
	}
}, 60_000);

test('a probe at any target gives a true bound on the right side of it', () => {
	const kernel = loadKernel(directory);
	const random = createRandom(2);
	for (let nth = 0; nth < 60; nth++) {
		const moves = quietGame(29 + (nth % 6), random);
		const {mine, filled} = positionOf(moves);
		const score = bruteForce(moves);
		for (let target = -8; target <= 8; target++) {
			kernel.resetTable(10);
			const bound = kernel.probe(mine, filled, target);
			const [least, most] = score >= target ? [target, score] : [score, target - 1];
			expect(bound).toBeGreaterThanOrEqual(least);
			expect(bound).toBeLessThanOrEqual(most);
		}
	}
}, 60_000);

test.each([
	['a win with the fourth disc', '121212', 18],
	['an open three that cannot be stopped', '44335', -18],
	['an open two that becomes one', '4433', 18],
])('%s', (_, digits, score) => {
	expect(finish(solverWithoutBook().score(positionOf(parseMoves(digits))))).toBe(score);
});

test('neither a mirror, nor a tiny table, nor being stopped all the time changes a score', () => {
	const roomy = solverWithoutBook();
	let [polls, stops] = [0, 0];
	const harried = solverWithoutBook({
		bucketBits: 14,
		shouldStop() {
			const stop = ++polls % 3 === 0;
			if (stop) stops++;
			return stop;
		},
	});
	const tiny = solverWithoutBook({bucketBits: 10});
	const random = createRandom(3);
	for (let nth = 0; nth < 24; nth++) {
		const position = positionOf(quietGame(12 + (nth % 4), random));
		const score = finish(roomy.score(position));
		expect(finish(tiny.score(mirror(position)))).toBe(score);
		expect(finish(harried.score(position))).toBe(score);
	}

	expect(stops).toBeGreaterThan(20);
}, 60_000);

// Any change to the search or its weights moves this number. Run the benchmark, then update it.
test('the node count is pinned, and the table does not grow', () => {
	const kernel = loadKernel(directory);
	const bytes = kernel.memory.buffer.byteLength;
	const solver = createSolver(kernel);
	const random = createRandom(4);
	for (let nth = 0; nth < 12; nth++) finish(solver.score(positionOf(quietGame(10 + nth, random))));
	expect(kernel.nodeCount()).toBe(168_171);
	expect(kernel.memory.buffer.byteLength).toBe(bytes);
	expect(bytes).toBeLessThanOrEqual(64 * 2 ** 20);
});
