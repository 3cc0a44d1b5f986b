import {expect, test} from 'vitest';
import {engine} from '../../scripts/harness/engine.js';
import {openingsFor} from '../../source/bots/pairing.js';
import {phaseOf, phases, positionsFor, shareKeeping} from '../../source/bots/positions.js';
import {chanceOfSplit, estimateOf} from '../../source/bots/statistics.js';
import {verdictOn} from '../../source/bots/verdict.js';
import {positionId} from '../../source/course/position-id.js';
import {levelNames} from '../../source/rules/players.js';
import {standardRules} from '../../source/rules/rules.js';

test('the stored positions differ, matter, and have the solver’s scores', async () => {
	const positions = await positionsFor(engine, standardRules);
	expect(new Set(positions.map(({game}) => positionId(game.moves))).size).toBe(999);
	expect(phases.map(phase => positions.filter(({game}) => phaseOf(game) === phase).length)).toEqual(
		[333, 333, 333],
	);
	expect(positions.map(shareKeeping).filter(share => share === 0 || share === 1)).toEqual([]);
	for (const {game, scores} of positions.filter((_, index) => index % 25 === 0))
		expect(await engine.scoreColumns(game)).toEqual(scores);
});

test('openings never repeat, and follow the seed', () => {
	const boards = (...terms) => openingsFor(...terms).map(({cells}) => `${cells}`);
	expect(new Set(boards(standardRules, 600, 1)).size).toBe(300);
	expect(boards(standardRules, 40, 1)).toEqual(boards(standardRules, 40, 1));
	expect(boards(standardRules, 40, 2)).not.toEqual(boards(standardRules, 40, 1));
	const tiny = boards({columns: 4, rows: 4, connect: 3}, 10_000, 1);
	expect(new Set(tiny).size).toBe(tiny.length);
});

test('the margin and the sign test agree with the textbook', () => {
	const {low, high} = estimateOf({won: 8, drawn: 0, lost: 2});
	expect([low, high].map(share => share.toFixed(3))).toEqual(['0.490', '0.943']);
	expect(chanceOfSplit(8, 2)).toBeCloseTo(112 / 1024, 10);
	expect(chanceOfSplit(0, 0)).toBe(1);
	expect(chanceOfSplit(2600, 2400)).toBeCloseTo(0.0049, 4);
});

test.each([
	[[2], 'weaker than Beginner'],
	[[40, 38, 30, 8], 'between Club and Strong'],
	[[40, 38, 21, 5], 'about as strong as Club'],
	[[40, 24, 16, 5], 'between Beginner and Strong'],
	[[40, 38], 'stronger than Casual'],
	[[22, 20, 18], undefined],
])('winning %j of 40 is %s', (wins, verdict) => {
	const games = wins.map((won, level) => [levelNames[level], {won, drawn: 0, lost: 40 - won}]);
	expect(verdictOn(new Map(games))).toBe(verdict);
});
