import {expect, test} from 'vitest';
import {randomGame} from '../../../scripts/bench/random-game.js';
import {scoreColumns} from '../../../source/engine/columns.js';
import {assessColumns} from '../../../source/engine/general/assess.js';
import {createSearches} from '../../../source/engine/general/searches.js';
import {solvingOf} from '../../../source/engine/general/solver.js';
import {createRandom} from '../../../source/engine/levels/random.js';
import {forecastOf} from '../../../source/engine/scores.js';
import {finish} from '../../../source/engine/search.js';
import {gameOf, legalColumns, replay} from '../../../source/rules/game.js';
import {bruteForceColumns, lateGame} from '../brute-force.js';
import {describeGame, kernelFiles, on, searches} from './boards.js';

/** Its searches yield at every chance. */
const eager = createSearches(kernelFiles, () => true);

const start = (game, using = searches, onAssessment = () => {}) =>
	assessColumns(using, game, 'quick', onAssessment);

/** Every report, and the result. */
function assess(game) {
	const reports = [];
	const result = finish(
		start(game, searches, (column, assessment) => reports.push({column, assessment})),
	);
	return {reports, result};
}

/** `score` is 0 if nothing is forced. */
function expectTrue(assessment, score, game) {
	if (typeof assessment === 'number') return expect(assessment, describeGame(game)).toBe(score);
	const {sight, leaning} = assessment;
	expect(sight).toBeGreaterThanOrEqual(2);
	expect(Math.abs(leaning)).toBeLessThanOrEqual(1);
	if (score !== 0) expect(forecastOf(score, game).moves, describeGame(game)).toBeGreaterThan(sight);
	if (Math.abs(leaning) === 1) expect(Math.sign(score), describeGame(game)).toBe(leaning);
}

test('every report is true: a score is exact, and nothing is forced within a sight', () => {
	const random = createRandom(1);
	let guesses = 0;
	for (const {rules} of [on('6x5'), on('7x5'), on('9x4'), on('7x7'), on('8x6'), on('9x9')]) {
		const game = gameOf(lateGame(rules, 24 + (rules.rows % 2), random), {rules});
		const scores = finish(scoreColumns(solvingOf(searches, game), game));
		for (const {column, assessment} of assess(game).reports) {
			expectTrue(assessment, scores[column], game);
			if (typeof assessment !== 'number') guesses++;
		}
	}

	expect(guesses).toBeGreaterThan(30);
});

test('the first reports see every end in two, as brute force does, and a guess hides none', () => {
	const random = createRandom(2);
	let quickEnds = 0;
	for (const {rules} of [on('9x9'), on('9x7'), on('8x8'), on('9x9', '', 3), on('9x8', '', 5)]) {
		for (let nth = 0; nth < 4; nth++) {
			const game = gameOf(randomGame(rules.connect === 3 ? 4 : 22, random, rules), {rules});
			const expected = bruteForceColumns(game.moves, rules, 4);
			const first = new Map();
			const search = start(
				game,
				eager,
				(column, assessment) => first.has(column) || first.set(column, assessment),
			);
			while (first.size < legalColumns(game).length) search.next();
			search.return(undefined);
			for (const [column, assessment] of first) {
				if (expected[column] === 0) continue;
				expect(assessment, describeGame(game)).toBe(expected[column]);
				quickEnds++;
			}
		}
	}

	expect(quickEnds).toBeGreaterThan(20);
});

test('late positions come out exact, draws and full columns included', () => {
	const random = createRandom(3);
	const results = [on('9x9'), on('9x7', '', 5), on('4x9', '', 5), on('5x5')].flatMap(({rules}) =>
		[1, 2, 10].flatMap(empties => {
			const game = gameOf(lateGame(rules, empties, random) ?? lateGame(rules, 10, random), {rules});
			const {result} = assess(game);
			expect(result, describeGame(game)).toEqual(bruteForceColumns(game.moves, rules));
			return result;
		}),
	);
	expect(results).toEqual(expect.arrayContaining([0, null]));
});

test('on an empty 9×9 board it guesses, sees further as it goes, and prefers the middle', () => {
	const {reports, result} = assess(on('9x9'));
	expect(
		reports
			.slice(0, 9)
			.map(({column}) => column)
			.sort(),
	).toEqual(legalColumns(on('9x9')));
	expect(result[4].sight).toBeGreaterThan(reports[0].assessment.sight);
	expect(result[4].leaning).toBeGreaterThan(result[0].leaning);
	expect(reports.findLast(({column}) => column === 4).assessment).toEqual(result[4]);
});

test('an assessment is the same when others run between its turns, or give up', () => {
	const games = [on('8x8', '4455'), on('9x7', '5'), on('8x7', '123')];
	const [abandoned, ...running] = games.map(game => ({game, search: start(game, eager)}));
	const endless = solvingOf(eager, on('9x8')).score();
	for (let turn = 0; turn < 200; turn++) abandoned.search.next();

	let turns = 0;
	for (let next = running.shift(); next; next = running.shift()) {
		if (++turns === 400) abandoned.search.return(undefined);
		if (turns % 10 === 0) endless.next();
		const step = next.search.next();
		if (step.done) expect(step.value).toEqual(assess(next.game).result);
		else running.push(next);
		expect(turns).toBeLessThan(10_000);
	}
});

test('on a symmetric board, a column and its mirror image get the same guess', () => {
	for (const game of [on('8x7', '4455'), on('9x9', '5')]) {
		const {result} = assess(game);
		expect(result).not.toContain(null);
		expect(result).toEqual(result.toReversed());
	}
});

test('thinking on is as true, looks ever deeper, and gives lines that can be played', () => {
	const game = on('8x7', '4456');
	const reports = [];
	const search = assessColumns(eager, game, 'long', (column, {outlook}) => {
		if (outlook) reports.push({column, ...outlook});
	});
	while (reports.length < 30) search.next();
	// It holds nothing that another question must wait for.
	expect(finish(start(game, eager))).toEqual(assess(game).result);
	search.return(undefined);

	for (const {column, line} of reports) {
		expect(line[0]).toBe(column);
		expect(replay([...game.moves, ...line], game).ok).toBe(true);
	}

	const depths = reports.filter(({column}) => column === 3).map(({depth}) => depth);
	expect(depths).toEqual(depths.toSorted((a, b) => a - b));
	expect(depths.at(-1)).toBeGreaterThan(depths[0]);
	expect(reports.at(-1).line).toHaveLength(6);

	const late = gameOf(lateGame(game.rules, 24, createRandom(4)), game);
	const scores = finish(scoreColumns(solvingOf(searches, late), late));
	const check = (column, assessment) => expectTrue(assessment, scores[column], late);
	expect(finish(assessColumns(searches, late, 'long', check))).toEqual(scores);
});
