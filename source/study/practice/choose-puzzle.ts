import {createRandom, pick} from '../../engine/levels/random.js';
import {type Day, dayNumber} from '../progress/days.js';
import {type Progress, ratingOf, triedCount} from '../progress/progress.js';
import type {Puzzle} from '../puzzles/puzzle.js';

/** A newcomer's first puzzles come from the easiest that there are. */
const easyOpeners: number = 5;

/** Aiming this far under the rating gives about two successes in three. */
const comfort: number = 100;

/** The choice is at random among so many of the nearest, so that topics mix. */
const shortlist: number = 25;

/** The daily puzzle comes from so many at the start of the set, so that adding more changes none. */
const dailyCycle: number = 2000;

/** Below this, a puzzle is only to make four or to block. */
const easiestDaily: number = 650;

/** One that was left unsolved, or else one that has never been tried, to suit the rating. */
export function nextPuzzle(
	puzzles: readonly Puzzle[],
	progress: Progress,
	seed: number,
): Puzzle | undefined {
	const left = progress.unsolved
		.map(id => puzzles.find(puzzle => puzzle.id === id))
		.findLast(Boolean);
	if (left) return left;
	const tried = new Set([...progress.solved, ...progress.failed]);
	const target = triedCount(progress) < easyOpeners ? 0 : ratingOf(progress) - comfort;
	const distance = ({difficulty}: Puzzle): number => Math.abs(difficulty - target);
	const fresh = puzzles.filter(({id}) => !tried.has(id));
	const nearest = fresh.sort((a, b) => distance(a) - distance(b)).slice(0, shortlist);
	return nearest.length > 0 ? pick(nearest, createRandom(seed, tried.size)) : undefined;
}

/** The one that has waited longest. */
export function failedPuzzle(puzzles: readonly Puzzle[], {failed}: Progress): Puzzle | undefined {
	const byId = new Map(puzzles.map(puzzle => [puzzle.id, puzzle]));
	return failed.map(id => byId.get(id)).find(Boolean);
}

export function dailyPuzzle(puzzles: readonly Puzzle[], day: Day): Puzzle | undefined {
	const worthy = puzzles.slice(0, dailyCycle).filter(({difficulty}) => difficulty >= easiestDaily);
	return worthy[Math.abs(dayNumber(day)) % worthy.length];
}
