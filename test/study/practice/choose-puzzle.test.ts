import {expect, test} from 'vitest';
import {
	dailyPuzzle,
	failedPuzzle,
	nextPuzzle,
} from '../../../source/study/practice/choose-puzzle.js';
import {dayOf} from '../../../source/study/progress/days.js';
import {noProgress, reduceProgress} from '../../../source/study/progress/progress.js';

const setOf = length =>
	Array.from({length}, (_, n) => ({id: `p${n}`, difficulty: 400 + ((n * 7) % 1800)}));
const puzzles = setOf(2000);

function course(count, resultOf, set = puzzles) {
	let progress = noProgress;
	const met = Array.from({length: count}, () => {
		const puzzle = nextPuzzle(set, progress, 1);
		progress = reduceProgress(progress, {type: 'puzzle', ...puzzle, result: resultOf(puzzle)});
		return puzzle;
	});
	return {met, progress};
}

test('the first five are easy, and then the puzzles follow the player', () => {
	const {met} = course(80, ({difficulty}) => (difficulty < 1500 ? 'solved' : 'failed'));
	const difficulties = met.map(({difficulty}) => difficulty);
	expect(Math.max(...difficulties.slice(0, 5))).toBeLessThan(450);
	expect(Math.min(...difficulties.slice(-10))).toBeGreaterThan(1400);
	expect(Math.max(...difficulties.slice(-10))).toBeLessThan(1600);
});

test('no puzzle comes twice unasked, and failed ones wait their turn', () => {
	const few = setOf(30);
	const {met, progress} = course(30, () => 'failed', few);
	expect(new Set(met).size).toBe(30);
	expect(nextPuzzle(few, progress, 1)).toBeUndefined();
	expect(failedPuzzle(few, progress)).toBe(met[0]);
	const again = reduceProgress(progress, {type: 'puzzle', ...met[0], result: 'failed'});
	expect(failedPuzzle(few, again)).toBe(met[1]);
});

test('each date has its own puzzle, and keeps it when the set grows', () => {
	const days = Array.from({length: 365}, (_, day) => dayOf(new Date(2027, 0, day)));
	const idsFrom = set => days.map(day => dailyPuzzle(set, day).id);
	expect(new Set(idsFrom(puzzles)).size).toBe(365);
	expect(idsFrom(setOf(2500))).toEqual(idsFrom(puzzles));
});
