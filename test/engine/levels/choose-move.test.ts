import {expect, test} from 'vitest';
import {chooseMove} from '../../../source/engine/levels/choose-move.js';
import {levels} from '../../../source/engine/levels/levels.js';
import {createRandom} from '../../../source/engine/levels/random.js';
import {forecastOf} from '../../../source/engine/scores.js';
import {finish} from '../../../source/engine/search.js';
import {openSolvers} from '../../../source/engine/solvers.js';
import {formatMoves, parseMoves} from '../../../source/notation/moves.js';
import {gameOf} from '../../../source/rules/game.js';
import {levelNames} from '../../../source/rules/players.js';
import {bruteForceColumns, quietGame} from '../brute-force.js';
import {directory} from '../built.js';

const solver = openSolvers(directory);
const seeds = count => Array.from({length: count}, (_, seed) => seed);
const choose = (level, moves, seed, using = solver) =>
	finish(chooseMove(using, gameOf(moves), {level, seed}));

/** Columns 1-7. */
function choices(level, digits, count = 30) {
	return seeds(count).map(seed => choose(level, parseMoves(digits), seed) + 1);
}

function playGame(red, yellow, seed, using = solver) {
	let game = gameOf([]);
	while (game.outcome === 'open') {
		const level = game.moves.length % 2 === 0 ? red : yellow;
		game = gameOf([...game.moves, choose(level, game.moves, seed, using)]);
	}

	return game;
}

const endgames = seeds(60).map(seed => quietGame(29 + (seed % 13), createRandom(seed)));
const bestOf = scores => Math.max(...scores.filter(score => score !== null));

const diagonalThreat = '122343443';

test.each(levelNames)('%s takes a win in one, even when it is threatened too', level => {
	expect(new Set(choices(level, '171717'))).toEqual(new Set([1]));
	expect(new Set(choices(level, `${diagonalThreat}7`))).toEqual(new Set([4]));
});

test.each(levelNames.slice(1))('%s blocks a win in one, even when it is lost anyway', level => {
	expect(new Set(choices(level, '17171'))).toEqual(new Set([1]));
	expect(new Set(choices(level, diagonalThreat))).toEqual(new Set([4]));
	expect(new Set(choices(level, '44335'))).toEqual(new Set([2, 6]));
});

test('beginner overlooks some threats, and diagonal ones more often', () => {
	const blocked = (digits, column) =>
		choices('beginner', digits, 400).filter(choice => choice === column).length;
	const [straight, diagonal] = [blocked('17171', 1), blocked(diagonalThreat, 4)];
	expect(straight).toBeLessThan(340);
	expect(diagonal).toBeGreaterThan(80);
	expect(diagonal).toBeLessThan(straight - 40);
});

test('casual falls for an open two, and club does not', () => {
	const isSafe = column => column === 2 || column === 5;
	expect(choices('casual', '443').every(isSafe)).toBe(false);
	expect(choices('club', '443').every(isSafe)).toBe(true);
});

test.each(['casual', 'club', 'strong', 'expert'])('%s makes no mistake within its sight', level => {
	const {attack, defence} = levels[level];
	for (const [seed, moves] of endgames.entries()) {
		const scores = bruteForceColumns(moves);
		const chosen = scores[choose(level, moves, seed)];
		const [best, own] = [bestOf(scores), chosen].map(score => forecastOf(score, gameOf(moves)));
		const sawWin = best.verdict === 'win' && best.moves <= attack;
		const seesLoss = own.verdict === 'loss' && own.moves <= defence;
		expect(chosen, formatMoves(moves)).not.toBeNull();
		if (sawWin || seesLoss) expect(chosen, formatMoves(moves)).toBe(bestOf(scores));
	}
});

test('perfect plays a best column, and of those one that leaves most ways to go wrong', () => {
	let realChoices = 0;
	for (const [seed, moves] of endgames.entries()) {
		const scores = bruteForceColumns(moves);
		const best = bestOf(scores);
		const chosen = choose('perfect', moves, seed);
		expect(scores[chosen], formatMoves(moves)).toBe(best);
		if (moves.length === 41 || forecastOf(best, gameOf(moves)).moves === 1) continue;

		const mistakesAfter = column =>
			bruteForceColumns([...moves, column]).filter(
				reply => reply !== null && (best < 0 ? reply <= 0 : reply < -best),
			).length;
		const mistakes = scores.flatMap((score, column) =>
			score === best ? [mistakesAfter(column)] : [],
		);
		expect(mistakesAfter(chosen), formatMoves(moves)).toBe(Math.max(...mistakes));
		if (new Set(mistakes).size > 1) realChoices++;
	}

	expect(realChoices).toBeGreaterThan(3);
});

test('perfect wins when it starts, and not always in the same way', () => {
	const games = ['casual', 'expert', 'perfect', 'perfect', 'perfect'].map((level, seed) =>
		playGame('perfect', level, seed),
	);
	expect(new Set(games.map(({outcome}) => outcome))).toEqual(new Set(['red']));
	expect(new Set(games.slice(2).map(({moves}) => formatMoves(moves))).size).toBeGreaterThan(1);
}, 60_000);

test('a seed repeats a game whatever the table holds, and other seeds give other games', () => {
	const game = playGame('strong', 'club', 1);
	const cramped = openSolvers(directory, {book: false, bucketBits: 10});
	expect(playGame('strong', 'club', 1, cramped)).toEqual(game);
	const games = seeds(30).map(seed => formatMoves(playGame('casual', 'casual', seed).moves));
	expect(new Set(games).size).toBeGreaterThanOrEqual(28);
});
