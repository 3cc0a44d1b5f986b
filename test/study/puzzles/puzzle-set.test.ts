import {createHash} from 'node:crypto';
import {statSync} from 'node:fs';
import {expect, test} from 'vitest';
import {engine} from '../../../scripts/harness/engine.js';
import {footprintOf, idOf} from '../../../scripts/puzzles/collection.js';
import {defectsOf} from '../../../scripts/puzzles/defects.js';
import {createRandom, pick} from '../../../source/engine/levels/random.js';
import {formatMoves, parseMoves} from '../../../source/notation/moves.js';
import {replay} from '../../../source/rules/game.js';
import {allPuzzles, findPuzzle} from '../../../source/study/puzzles/puzzle-set.js';
import {formatRow} from '../../../source/study/puzzles/row.js';
import {isTopic, topics} from '../../../source/study/puzzles/topics.js';

const puzzles = allPuzzles();

test('the set is large, and its file small', () => {
	expect(puzzles.length).toBeGreaterThanOrEqual(2000);
	const file = new URL('../../../source/study/puzzles/puzzles.json', import.meta.url);
	expect(statSync(file).size).toBeLessThanOrEqual(200_000);
});

test('every puzzle is well formed and legal', () => {
	const shape = /^[a-z]\d{4} [1-7]+ (win [1-7]([1-7]{2})*|save [1-7]) [a-z,-]+ \d{3,4}$/;
	const isSound = puzzle =>
		shape.test(formatRow(puzzle)) &&
		replay([...puzzle.moves, ...puzzle.line]).ok &&
		puzzle.topics.every(isTopic) &&
		puzzle.topics.includes('defence') === (puzzle.goal === 'save') &&
		puzzle.id === idOf(puzzle.moves);
	expect(puzzles.filter(puzzle => !isSound(puzzle))).toEqual([]);
});

test('no two share an id, or a board or its mirror image anywhere in their lines', () => {
	const keys = puzzles.flatMap(footprintOf);
	expect(new Set(keys).size).toBe(keys.length);
});

test('published puzzles keep their ids and their places, as the daily puzzle needs', () => {
	const published = puzzles.slice(0, 2200).map(({id, moves}) => `${id} ${formatMoves(moves)}`);
	expect(createHash('sha256').update(published.join()).digest('hex')).toBe(
		'82a30668fce9988d21e055affbe71eba00ccf1ef0cc7f2e9a91127e58351a26f',
	);
});

test('there is plenty on each topic, and for each strength', () => {
	for (const topic of topics) {
		const about = puzzles.filter(puzzle => puzzle.topics.includes(topic));
		expect(about.length, topic).toBeGreaterThanOrEqual(100);
	}

	for (let least = 400; least < 2200; least += 300) {
		const near = puzzles.filter(({difficulty}) => difficulty >= least && difficulty < least + 300);
		expect(near.length, String(least)).toBeGreaterThanOrEqual(50);
	}
});

test('an id is found in any case', () => {
	const puzzle = puzzles.at(-1);
	expect(findPuzzle(` ${puzzle.id.toUpperCase()} `)).toBe(puzzle);
	expect(findPuzzle('i0000')).toBeUndefined();
});

test.each(topics)('a sample on %s agrees with the solver, and can be solved', async topic => {
	const about = puzzles.filter(puzzle => puzzle.topics.includes(topic));
	const random = createRandom(1);
	for (let taken = 0; taken < 6; taken++) {
		expect(await defectsOf(engine, pick(about, random))).toEqual([]);
	}
});

test.each([
	['4455', 'win', '3', 'has a rival in column 6'],
	['44', 'win', '4', 'is deep'],
	['22412466', 'win', '3', 'is not the best'],
	['22412466', 'save', '5', 'does not draw'],
	['22412466', 'win', '53', 'does not solve it'],
])('the check refuses %s, %s by %s: %s', async (moves, goal, line, defect) => {
	const puzzle = {id: 'a0000', moves: parseMoves(moves), goal, line: parseMoves(line)};
	expect((await defectsOf(engine, puzzle)).join()).toContain(defect);
});
