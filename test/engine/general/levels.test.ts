import {expect, onTestFinished, test} from 'vitest';
import {abilitiesOf} from '../../../source/engine/abilities.js';
import {scoreColumns} from '../../../source/engine/columns.js';
import {chooseMasterfully, chooseMove} from '../../../source/engine/levels/choose-move.js';
import {levels} from '../../../source/engine/levels/levels.js';
import {createRandom} from '../../../source/engine/levels/random.js';
import {bestScore, forecastOf} from '../../../source/engine/scores.js';
import {finish} from '../../../source/engine/search.js';
import {openSolvers} from '../../../source/engine/solvers.js';
import {createWorkerEngine} from '../../../source/engine/worker/worker-engine.js';
import {gameOf} from '../../../source/rules/game.js';
import {lateGame} from '../brute-force.js';
import {directory} from '../built.js';
import {describeGame, on} from './boards.js';

const solvers = openSolvers(directory, {book: false, bucketBits: 16});
const choose = (level, game, seed) => finish(chooseMove(solvers, game, {level, seed}));
const hurriedMaster = (game, seed) =>
	finish(chooseMasterfully(solvers, game, createRandom(seed), 3000));

const random = createRandom(1);
const positions = [on('8x7'), on('9x9'), on('5x6'), on('9x4'), on('9x6', '', 5)].flatMap(
	({rules}) =>
		[15, 16, 19, 20].map(empties => {
			const game = gameOf(lateGame(rules, empties, random), {rules});
			return {game, scores: finish(scoreColumns(solvers.exact(game), game))};
		}),
);

test.each(['casual', 'club', 'strong', 'expert'])('%s makes no mistake within its sight', level => {
	const {attack, defence} = levels[level];
	for (const [seed, {game, scores}] of positions.entries()) {
		const chosen = scores[choose(level, game, seed)];
		const [best, own] = [bestScore(scores), chosen].map(score => forecastOf(score, game));
		const sawWin = best.verdict === 'win' && best.moves <= attack;
		const seesLoss = own.verdict === 'loss' && own.moves <= defence;
		expect(chosen, describeGame(game)).not.toBeNull();
		if (sawWin || seesLoss) expect(chosen, describeGame(game)).toBe(bestScore(scores));
	}
});

test('late in a game master keeps the result, and perfect the score', () => {
	for (const [seed, {game, scores}] of positions.entries()) {
		const best = bestScore(scores);
		expect(Math.sign(scores[choose('master', game, seed)]), describeGame(game)).toBe(
			Math.sign(best),
		);
		expect(scores[choose('perfect', game, seed)], describeGame(game)).toBe(best);
	}
});

test('master takes a win in one before any other, and spends nothing on a forced move', () => {
	const nodes = solvers.nodeCount();
	expect(choose('master', on('9x9', '191919'), 1)).toBe(0);
	expect(choose('master', on('9x9', '19191'), 1)).toBe(0);
	expect(solvers.nodeCount()).toBe(nodes);
});

test('even in a hurry, master beats club with either colour, and varies by the seed', () => {
	for (const [seed, colour] of ['red', 'yellow'].entries()) {
		let game = on('8x8');
		while (game.outcome === 'open') {
			const column =
				game.moves.length % 2 === seed ? hurriedMaster(game, seed) : choose('club', game, seed);
			game = gameOf([...game.moves, column], game);
		}

		expect(game.outcome, describeGame(game)).toBe(colour);
	}

	const openings = Array.from({length: 10}, (_, seed) => hurriedMaster(on('8x8'), seed));
	expect(new Set(openings).size).toBeGreaterThan(1);
});

test('a cancelled master holds up no other, and a shared worker changes no move', async () => {
	const engine = createWorkerEngine({directory, book: false});
	onTestFinished(engine.close);
	const controller = new AbortController();
	const cancelled = engine.chooseMove(on('9x9'), {
		level: 'master',
		seed: 1,
		signal: controller.signal,
	});
	const [{game}] = positions;
	const waiting = engine.chooseMove(game, {level: 'master', seed: 2});

	const opening = on('9x8', '5546');
	expect(await engine.chooseMove(opening, {level: 'strong', seed: 3})).toBe(
		choose('strong', opening, 3),
	);
	controller.abort();
	await expect(cancelled).rejects.toThrow(/abort/);
	expect(await waiting).toBe(choose('master', game, 2));
});

test('perfect is offered only where the engine is exact', () => {
	for (const {rules} of [on('7x6'), on('4x9'), on('6x5'), on('9x9', '', 3)])
		expect(abilitiesOf(rules).strongest).toBe('perfect');
	for (const {rules} of [on('8x7'), on('9x9'), on('7x6', '', 5)]) {
		expect(abilitiesOf(rules)).toMatchObject({isExact: false, strongest: 'master'});
	}
});
