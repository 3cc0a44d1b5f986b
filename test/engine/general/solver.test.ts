import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {randomGame} from '../../../scripts/bench/random-game.js';
import {positionOf} from '../../../source/engine/classic/position.js';
import {scoreColumns} from '../../../source/engine/columns.js';
import {assessColumns} from '../../../source/engine/general/assess.js';
import {createKernel, setUp} from '../../../source/engine/general/kernel.js';
import {createSearches} from '../../../source/engine/general/searches.js';
import {solvingOf} from '../../../source/engine/general/solver.js';
import {createRandom} from '../../../source/engine/levels/random.js';
import {finish} from '../../../source/engine/search.js';
import {gameOf} from '../../../source/rules/game.js';
import {readRows} from '../../support/games.js';
import {bruteForce, bruteForceColumns, lateGame, quietGame} from '../brute-force.js';
import {directory, solverWithoutBook} from '../built.js';
import {describeGame, everyRules, kernelFiles, on, searches} from './boards.js';

const score = (game, using = searches) => finish(solvingOf(using, game).score());

const published = readRows('boards.tsv').map(([size, connect, digits, score]) => ({
	game: on(size, digits, Number(connect)),
	score: Number(score),
}));

test('it agrees with other solvers on eight boards', () => {
	expect(published.length).toBeGreaterThan(80);
	for (const {game, score: expected} of published)
		expect(score(game), describeGame(game)).toBe(expected);
});

test.each([
	['4x4', 0],
	['5x4', 0],
	['6x4', -1],
	['4x5', 0],
	['5x5', 0],
	['4x6', 0],
	['4x7', 0],
])("the empty %s board has Tromp's result", (size, sign) => {
	expect(Math.sign(score(on(size)))).toBe(sign);
});

test('late columns score as by brute force, on every board where games get late', () => {
	const random = createRandom(1);
	const games = everyRules.flatMap(rules => {
		const moves = lateGame(rules, 10 + Math.floor(random() * 2), random);
		return moves ? [gameOf(moves, {rules})] : [];
	});
	expect(games.length).toBeGreaterThan(70);
	for (const game of games) {
		const scores = finish(scoreColumns(solvingOf(searches, game), game));
		expect(scores, describeGame(game)).toEqual(bruteForceColumns(game.moves, game.rules));
	}
});

test('it sees the quick ends that brute force does, on every board of three in a row', () => {
	const random = createRandom(2);
	let quickEnds = 0;
	for (const rules of everyRules.filter(({connect}) => connect === 3)) {
		const game = gameOf(randomGame(5, random, rules), {rules});
		for (const [column, expected] of bruteForceColumns(game.moves, rules, 4).entries()) {
			if (!expected) continue;
			quickEnds++;
			expect(finish(solvingOf(searches, game).scoreColumn(column)), describeGame(game)).toBe(
				expected,
			);
		}
	}

	expect(quickEnds).toBeGreaterThan(100);
});

test('it agrees with the classic kernel on 7×6', () => {
	const classic = solverWithoutBook({bucketBits: 16});
	const random = createRandom(3);
	for (let nth = 0; nth < 40; nth++) {
		const game = gameOf(quietGame(16 + (nth % 10), random));
		expect(score(game), describeGame(game)).toBe(finish(classic.score(positionOf(game.moves))));
	}
});

test('a table of four buckets, shared by boards with the same discs, confuses no positions', () => {
	const kernel = createKernel(kernelFiles, {shouldStop: () => false});
	kernel.enterWorkspace(kernel.addWorkspace(128, 0), 128, 0);
	const random = createRandom(4);
	const widest = {columns: 9, rows: 9, connect: 5};
	const games = [
		...[3, 4].flatMap(connect => ['4x4', '5x4', '4x5'].map(size => on(size, '11442332', connect))),
		...[1, 2, 3].map(() => gameOf(lateGame(widest, 10, random), {rules: widest})),
	];
	for (const game of games) {
		const expected = bruteForce(game.moves, game.rules);
		setUp(kernel, game);
		expect(kernel.probe(expected), describeGame(game)).toBe(expected);
		expect(kernel.probe(expected + 1), describeGame(game)).toBe(expected);
	}
});

test('a search that is always being stopped, and shares its table, gives the same score', () => {
	const interrupted = createSearches(kernelFiles, () => true);
	const running = [on('6x5', '3434'), on('6x4', '3434')].map(game => ({
		game,
		search: solvingOf(interrupted, game).score(),
	}));
	let turns = 0;
	for (let next = running.shift(); next; next = running.shift(), turns++) {
		const step = next.search.next();
		if (step.done) expect(step.value).toBe(score(next.game));
		else running.push(next);
	}

	expect(turns).toBeGreaterThan(20);
});

test('the build without SIMD searches the very same nodes', () => {
	const code = readFileSync(new URL('general-without-simd.wasm', directory));
	const [plain, quick] = [code, kernelFiles.code].map(code => {
		const own = createSearches({...kernelFiles, code}, () => false);
		const assessments = finish(assessColumns(own, on('9x8', '5564'), 'quick', () => {}));
		return {assessments, score: score(on('5x5', '33', 3), own), nodes: own.nodeCount()};
	});
	expect(plain).toEqual(quick);
});
