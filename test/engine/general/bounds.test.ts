import {expect, test} from 'vitest';
import {createKernel, setUp} from '../../../source/engine/general/kernel.js';
import {createRandom, pick} from '../../../source/engine/levels/random.js';
import {bruteForce, lateGame} from '../brute-force.js';
import {describeGame, everyRules, kernelFiles} from './boards.js';

const kernel = createKernel(kernelFiles, {shouldStop: () => false});
const targets = [-4, -3, -2, -1, 0, 1, 2, 3, 4, 5];

// Larger boards of three in a row never get late.
const boards = everyRules.filter(({columns, rows, connect}) => connect > 3 || columns * rows <= 20);

test.each([
	['even', 'even', 10],
	['even', 'odd', 10],
	['odd', 'even', 11],
	['odd', 'odd', 11],
])(
	'with an %s number of cells empty and an %s height, no bound is below the score',
	(_, height, empties) => {
		const random = createRandom(5);
		const own = boards.filter(
			({rows, columns}) => rows % 2 === Number(height === 'odd') && columns * rows <= 42,
		);
		const proved = [];
		while (proved.length < 60) {
			const rules = pick(own, random);
			const moves = lateGame(rules, empties, random);
			if (!moves) continue;
			setUp(kernel, {rules, moves});
			const bounds = targets.map(kernel.boundOfRoot).filter((bound, nth) => bound < targets[nth]);
			const bound = Math.min(...bounds);
			if (bound > 1) continue;

			const score = bruteForce(moves, rules);
			expect(bound, describeGame({rules, moves})).toBeGreaterThanOrEqual(score);
			proved.push({bound, score});
		}

		// A bound that said little would pass the check above.
		expect(proved.filter(({bound, score}) => bound === score && bound < 0).length).toBeGreaterThan(
			2,
		);
	},
);
