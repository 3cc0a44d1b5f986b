import {expect, test} from 'vitest';
import {categories} from '../../../scripts/puzzles/categories.js';
import {extendSet, idOf, mirrorOf} from '../../../scripts/puzzles/collection.js';
import {defectsOf} from '../../../scripts/puzzles/defects.js';
import {difficultyOf} from '../../../scripts/puzzles/difficulty.js';
import {plainEngine as engine, harvest} from '../../../scripts/puzzles/harvest.js';
import {solve} from '../../../scripts/puzzles/solution.js';
import {topicsOf} from '../../../scripts/puzzles/tags.js';
import {formatMoves, parseMoves} from '../../../source/notation/moves.js';
import {allPuzzles} from '../../../source/study/puzzles/puzzle-set.js';
import {gameFrom} from '../../support/games.js';

const solved = (digits, goal = 'win') => solve(engine, gameFrom(digits), goal);

test.each([
	['514644323452', 'win', undefined],
	['4455', 'win', undefined],
	['44', 'win', undefined],
	['445', 'save', undefined],
	['5451225', 'save', '5 threats defence'],
	['22412466', 'win', '5 double-threat'],
	['344335446653', 'win', '5 stacked-threats'],
	['454444555535', 'win', '122 stacked-threats sequence'],
	['45445225442', 'win', '5 follow-up'],
	['43227244656545565224214651166', 'win', '1 under-threat zugzwang follow-up'],
	['656154444', 'save', '5 defence'],
])('%s as a %s gives %s', async (digits, goal, expected) => {
	const solution = await solved(digits, goal);
	expect(solution && [formatMoves(solution.line), ...topicsOf(solution)].join(' ')).toBe(expected);
});

test('a longer way to the win is harder', async () => {
	const difficulties = [];
	for (const digits of ['735272567755614446', '22412466', '454444555535', '2376564663273']) {
		difficulties.push(await difficultyOf(engine, await solved(digits)));
	}

	expect(difficulties).toEqual([...new Set(difficulties)].sort((a, b) => a - b));
});

test('an id follows from the board, and not from its side or the order of moves', () => {
	const ids = ['4352', '5243', '4536', '4253', '3425'].map(digits => idOf(parseMoves(digits)));
	expect(ids.map(id => id === ids[0])).toEqual([true, true, true, true, false]);
});

test('making puzzles again only ever adds', () => {
	const set = allPuzzles().slice(0, 100);
	const fresh = allPuzzles()[100];
	const long = set.find(({line}) => line.length > 1);
	const twins = [
		{moves: set[0].moves, line: set[0].line, difficulty: 1},
		{moves: mirrorOf(set[1].moves), line: mirrorOf(set[1].line)},
		{moves: [...long.moves, ...long.line.slice(0, 2)], line: long.line.slice(2)},
	];
	expect(extendSet(set, [...twins, fresh, fresh])).toEqual([...set, fresh]);
});

test('a seed always gives the same sound puzzles', async () => {
	const common = categories.filter(({name}) => name === 'four' || name === 'zugzwang');
	const from = seed => harvest(engine, {seed, count: 1, categories: common});
	const found = await from(1);
	expect(found).toHaveLength(2);
	expect(await from(1)).toEqual(found);
	expect(await from(2)).not.toEqual(found);
	for (const puzzle of found) expect(await defectsOf(engine, puzzle)).toEqual([]);
});
