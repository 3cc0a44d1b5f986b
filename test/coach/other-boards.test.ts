import {afterAll, expect, test} from 'vitest';
import {judgeMove} from '../../source/coach/judge.js';
import {bestMove} from '../../source/coach/merit.js';
import {explainMerit} from '../../source/coach/merit-words.js';
import {nudge} from '../../source/coach/nudge.js';
import {explainReason} from '../../source/coach/reason-words.js';
import {reviewMove} from '../../source/coach/review.js';
import {findProof} from '../../source/engine/proofs/prove.js';
import {winningMethods} from '../../source/engine/prover.js';
import {createWorkerEngine} from '../../source/engine/worker/worker-engine.js';
import {formatRecord} from '../../source/notation/moves.js';
import {describeHint, hintsFrom} from '../../source/play/hints.js';
import {tellWhy} from '../../source/play/why.js';
import {legalColumns} from '../../source/rules/game.js';
import {directory} from '../engine/built.js';
import {carefulGame} from '../engine/proofs/positions.js';
import {createFakeEngine} from '../support/fake-engine.js';
import {boardOf, gameOn} from '../support/games.js';
import {expectSound} from './remarks.js';

const engine = createWorkerEngine({directory});
afterAll(engine.close);

const guess = (leaning, sight = 6) => ({sight, leaning});

test.each([
	['a loss beside a guess', [-5, guess(0.9)], undefined, 'loss', false],
	['a guess beside a win', [guess(-0.9), 7], 'win', undefined, false],
	['a loss beside a draw and a guess', [-5, 0, guess(-0.5)], undefined, 'loss', false],
	['a loss beside a win and a guess', [-5, 7, guess(0)], 'win', 'loss', true],
	['a loss beside a draw', [-5, 0], 'draw', 'loss', true],
])('%s is a mistake only with proof', (_, scores, before, after, mistake) => {
	expect(judgeMove(gameOn(boardOf(8, 8)), 0, 0, scores)).toMatchObject({before, after, mistake});
});

test('a guess is marked as one, with one figure for the board, and a proved win outranks any', () => {
	const game = gameOn(boardOf(4, 9));
	const hints = hintsFrom(game, [guess(1), 3, guess(-0.5, 1), guess(0)]);
	expect(hints.map(({isBest}) => isBest)).toEqual([false, true, false, false]);
	expect([0, 2].map(column => describeHint(column + 1, hints[column]))).toEqual([
		'Column 1 is safe for 1 turn, and looks good (a guess)',
		'Column 3 is safe for 1 turn, and looks poor (a guess)',
	]);
});

test('with nothing proved, the coach claims nothing', async () => {
	const guessing = createFakeEngine({score: (_, column) => guess(column / 10)});
	const game = gameOn(boardOf(8, 7), '18');
	const texts = await Promise.all(
		[false, true].map(wantsAnswer => tellWhy(guessing, game, {wantsAnswer, voice: {}})),
	);
	expect(texts.map(({text}) => text)).toEqual([
		'Nobody can force a win within 6 turns.',
		'Column 8 looks best, but that is a guess. After it, nobody can force a win within 6 turns.',
	]);
});

test.each([
	[boardOf(5, 5, 4), 10],
	[boardOf(6, 7, 3), 3],
	[boardOf(7, 5, 5), 24],
	[boardOf(8, 7, 4), 40],
	[boardOf(9, 9, 4), 64],
])('on %j, every proof agrees with the solver, and the words are sound', async (rules, discs) => {
	const kinds = new Set();
	for (let seed = 0; seed < 400 && kinds.size < 3; seed++) {
		const game = carefulGame(seed, discs + (seed % 4), rules);
		if (game.moves.length < discs) continue;
		const scores = await engine.scoreColumns(game);
		const exact = {...engine, assessColumns: engine.scoreColumns};
		const merit = await bestMove(exact, game);
		const proof = findProof(game, {methods: [...winningMethods, 'drawing-follow-up']});
		if (proof) {
			const least = proof.method === 'drawing-follow-up' ? 0 : 1;
			expect(scores[proof.line[0]], formatRecord(game)).toBeGreaterThanOrEqual(least);
		}

		const remarks = [explainMerit(merit), await nudge(exact, game)];
		for (const column of legalColumns(game)) {
			const {reason} = await reviewMove(exact, game, column);
			if (reason) remarks.push(explainReason(reason));
			if (reason) kinds.add(reason.kind);
		}

		for (const remark of remarks) {
			expectSound(remark);
			if (rules.connect !== 4) expect(remark.text).not.toContain('four');
		}
	}

	expect(kinds.size).toBeGreaterThan(2);
});
