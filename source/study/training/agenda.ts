// What is left of today's training. It follows from the progress alone, so every screen agrees on it.
import {type CourseRow, rowsToRemember} from '../../course/course.js';
import {pathTo} from '../../course/paths.js';
import {colours} from '../../rules/players.js';
import type {LessonId} from '../lessons/lesson.js';
import type {Day} from '../progress/days.js';
import {effortOn, type Progress} from '../progress/progress.js';
import {cardIds, mistakeIn, puzzleIdIn} from './card-ids.js';
import {changedRows} from './changes.js';
import {missShareOf, planLessons} from './endings.js';
import {isDue} from './schedule.js';

/** Each list has the most pressing first, and only as much as the day has room for. */
export type Agenda = {
	readonly toAsk: readonly CourseRow[];
	readonly toShow: readonly CourseRow[];
	/** Those that were new or forgotten today. */
	readonly toAskAgain: readonly CourseRow[];
	readonly lesson: LessonId | undefined;
	/** The cards of failed puzzles, and of the player's own mistakes. */
	readonly puzzles: readonly string[];
	readonly endings: number;
	readonly games: number;
	readonly movesLeft: number;
};

/** A day is counted in the player's moves, and not by the clock, so that a pause costs nothing. */
export const daily = {moves: 100, shown: 11, games: 2, puzzles: 2} as const;

/** From someone who finds every ending, to someone who finds none. */
const endingsADay = {least: 2, most: 6} as const;

/** About how many moves each takes, with the wrong ones and the asking again. */
const costs = {asked: 1.2, shown: 2.2, puzzle: 3, ending: 2, game: 8, lesson: 20} as const;

/** Once chosen, Yellow's course has one in so many of the new moves. */
const yellowEvery: number = 4;

const isPuzzle = (id: string): boolean => Boolean(puzzleIdIn(id) ?? mistakeIn(id));

/** Those that have changed, and those that the player has asked for, each after the moves that lead to it. */
function requestedRows(progress: Progress): CourseRow[] {
	const isWanted = (row: CourseRow): boolean =>
		[cardIds.move(row), cardIds.formerMove(row)].some(id => progress.wanted.includes(id));
	const rows = [...changedRows(progress), ...colours.flatMap(rowsToRemember).filter(isWanted)];
	return rows.flatMap(row => [...pathTo(row), row]);
}

/** The commonest first. */
function nextRows(
	{courses}: Progress,
	isNew: (row: CourseRow) => boolean,
	met: number,
): CourseRow[] {
	const red = rowsToRemember('red').filter(isNew);
	const yellow = courses.includes('yellow') ? rowsToRemember('yellow').filter(isNew) : [];
	return Array.from({length: daily.shown}, (_, index) => (met + index) % yellowEvery === 0).flatMap(
		isYellows => (isYellows ? yellow.shift() : undefined) ?? red.shift() ?? yellow.shift() ?? [],
	);
}

function distinct(rows: readonly CourseRow[]): CourseRow[] {
	return rows.filter((row, index) => rows.findIndex(({id}) => id === row.id) === index);
}

export function agendaFor(progress: Progress, today: Day): Agenda {
	const {wanted, failed, lessons} = progress;
	const effort = effortOn(progress, today);
	const cards = new Map(progress.cards.map(card => [card.id, card]));
	const due = new Set([
		...wanted,
		...progress.cards.filter(card => isDue(card, today)).map(({id}) => id),
		...failed.map(cardIds.puzzle).filter(id => !cards.has(id)),
	]);
	const isNew = (row: CourseRow): boolean => !cards.has(cardIds.move(row));
	const known = colours.flatMap(rowsToRemember).filter(row => !isNew(row));
	const owed = known.filter(row => due.has(cardIds.move(row)));
	const isTodays = (row: CourseRow): boolean => cards.get(cardIds.move(row))?.last === today;
	const placeOf = (row: CourseRow): number => wanted.indexOf(cardIds.move(row));
	const rankOf = (row: CourseRow): number => row.frequency + Number(placeOf(row) >= 0);
	const again = owed.filter(isTodays).sort((a, b) => placeOf(a) - placeOf(b));
	const earlier = owed.filter(row => !isTodays(row)).sort((a, b) => rankOf(b) - rankOf(a));
	const requested = distinct(requestedRows(progress).filter(isNew));
	const lesson = planLessons.filter(id => !lessons.includes(id)).slice(0, 1);
	const {least, most} = endingsADay;
	const endings = Math.round(least + (most - least) * missShareOf(progress.finds));

	// The day's moves are shared out in this order, and whatever finds none left waits for tomorrow.
	const movesLeft = daily.moves - effort.moves;
	let spare: number = movesLeft;
	function afford(count: number, cost: number): number {
		const afforded = Math.max(0, Math.min(count, Math.floor(spare / cost)));
		spare -= afforded * cost;
		return afforded;
	}

	const take = <Item>(items: readonly Item[], cost: number, limit: number = Infinity): Item[] =>
		items.slice(0, afford(Math.min(items.length, limit), cost));
	const toAskAgain = take(again, 1);
	const firstGame = afford(1 - effort.games, costs.game);
	const first = take(requested, costs.shown, daily.shown - effort.shown);
	const shared = {
		lesson: take(lesson, costs.lesson, 1 - effort.lessons)[0],
		endings: afford(endings - effort.endings, costs.ending),
		puzzles: take([...due].filter(isPuzzle), costs.puzzle, daily.puzzles - effort.puzzles),
		toAsk: take(earlier, costs.asked),
	};
	const next = distinct([...first, ...nextRows(progress, isNew, known.length)]).slice(first.length);
	const toShow = [...first, ...take(next, costs.shown, daily.shown - effort.shown - first.length)];
	const games = firstGame + afford(daily.games - effort.games - firstGame, 2 * costs.game);
	return {...shared, toShow, toAskAgain, games, movesLeft};
}

export function hasWork({
	toAsk,
	toShow,
	toAskAgain,
	lesson,
	puzzles,
	endings,
	games,
}: Agenda): boolean {
	return [...toAsk, ...toShow, ...toAskAgain, ...puzzles].length + endings + games > 0 || !!lesson;
}
