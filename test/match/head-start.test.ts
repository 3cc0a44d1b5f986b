import {expect, test} from 'vitest';
import {engine} from '../../scripts/harness/engine.js';
import {bestAssessment, isGuess} from '../../source/engine/assessments.js';
import {headStartsOn} from '../../source/match/head-start.js';
import {hasBegun, isNewGame, openingOf, twoHumans} from '../../source/match/match.js';
import {gameOf, moverOf} from '../../source/rules/game.js';
import {checkRules, standardRules} from '../../source/rules/rules.js';

const sides = [4, 5, 6, 7, 8, 9];
const boards = [3, 4, 5]
	.flatMap(connect => sides.flatMap(columns => sides.map(rows => ({columns, rows, connect}))))
	.filter(rules => checkRules(rules).ok);

test('every board has head starts, and on a sample the starter is proved to win from each', async () => {
	expect(boards.filter(rules => headStartsOn(rules).some(moves => moves.length === 0))).toEqual([]);
	for (const rules of [standardRules, ...boards.filter((_, nth) => nth % 9 === 0)]) {
		for (const moves of headStartsOn(rules)) {
			const game = gameOf(moves, {rules});
			const best = bestAssessment(await engine.assessColumns(game, {effort: 'quick'}));
			const isWon = moverOf(game) === game.first && !isGuess(best) && best > 0;
			expect(isWon, JSON.stringify([rules, moves])).toBe(true);
		}
	}
});

test('a head start is a new game, whose discs nobody played', () => {
	const terms = {seats: twoHumans, starter: 'yellow', headStart: true};
	const opening = openingOf(terms, {rules: standardRules, first: 'red'});
	expect(opening).toMatchObject({game: {first: 'yellow'}, setUp: opening.game.moves.length});
	expect([hasBegun(opening), isNewGame(opening)]).toEqual([false, true]);
});
