import {expect, test} from 'vitest';
import {
	describeLevel,
	describeOpponent,
	describeResult,
	recordsOf,
} from '../../source/match/history.js';
import {freshSnapshot} from '../../source/match/match.js';
import {standardRules} from '../../source/rules/rules.js';
import {boardOf, drawn, gameOn, redWins, tableAfter} from '../support/games.js';

const past = (red, yellow, moves, aids = []) => ({
	...tableAfter(moves, {red, yellow}).getState(),
	aids,
});
const tally = (won, drawn, lost) => ({won, drawn, lost});

test('the record counts one human’s finished games by level, with aided games apart', () => {
	const games = [
		past('human', 'expert', drawn),
		past('human', 'club', redWins),
		past('club', 'human', redWins),
		past('human', 'club', redWins, ['hints']),
		past('human', 'club', redWins, ['undo']),
		past('human', 'casual', '44'),
		past('human', 'human', redWins),
		past('club', 'perfect', redWins),
	];
	expect(recordsOf(games)).toEqual([
		{rules: standardRules, level: 'club', unaided: tally(1, 0, 1), aided: tally(2, 0, 0)},
		{rules: standardRules, level: 'expert', unaided: tally(0, 1, 0), aided: tally(0, 0, 0)},
	]);
});

test.each([
	['human', 'club', redWins, 'club', 'You won'],
	['club', 'human', redWins, 'club', 'You lost'],
	['human', 'club', drawn, 'club', 'Draw'],
	['human', 'club', '44', 'club', 'Unfinished'],
	['human', 'human', redWins, 'a friend', 'Red won'],
	['club', 'expert', redWins, 'club v expert', 'Red won'],
])('%s v %s, %s: %s, %s', (red, yellow, moves, opponent, result) => {
	const game = past(red, yellow, moves);
	expect([describeOpponent(game), describeResult(game)]).toEqual([opponent, result]);
});

test('records are kept apart by board, the standard one first', () => {
	const on = rules => freshSnapshot({red: 'human', yellow: 'club'}, gameOn(rules, redWins));
	const records = recordsOf([on(boardOf(8, 7)), on(standardRules), on(boardOf(8, 7))]);
	expect(records.map(record => [describeLevel(record), record.aided.won])).toEqual([
		['club', 1],
		['club on 8x7', 2],
	]);
});
