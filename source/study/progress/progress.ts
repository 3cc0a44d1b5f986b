// What a player has done in lessons, puzzles, training and the ladder: plain data, under a pure reducer.
import type {Card} from './card.js';
import type {Day} from './days.js';
import {firstRating, nextRating} from './rating.js';
import {type Streak, withDay} from './streak.js';

/** What a day's training has had: moves played, new moves shown, and tasks of the other kinds. */
export type Effort = Readonly<
	Record<
		'moves' | 'shown' | 'games' | 'endings' | 'lessons' | 'puzzles' | 'repeated' | 'recalled',
		number
	>
>;

export const noEffort: Effort = {
	moves: 0,
	shown: 0,
	games: 0,
	endings: 0,
	lessons: 0,
	puzzles: 0,
	repeated: 0,
	recalled: 0,
};

/** One go at finding an ending of the course. */
export type Find = {readonly kind: string; readonly isFound: boolean};

export type Progress = {
	/** The ids of the lessons that are done. */
	readonly lessons: readonly string[];
	/** Puzzles' ids. Every puzzle that has been tried is in one of the two, the latest last. */
	readonly solved: readonly string[];
	readonly failed: readonly string[];
	/** The rating after each of the latest attempts that moved it. */
	readonly ratings: readonly number[];
	readonly streaks: readonly Streak[];
	/** Fingerprints of the player's own mistakes, and whole games, that have been practised. */
	readonly practised: readonly string[];
	/** Puzzles that were opened, and neither solved nor given up. The latest is last. */
	readonly unsolved: readonly string[];
	readonly cards: readonly Card[];
	/** Ids of cards that are to come up next, whether or not they exist yet. */
	readonly wanted: readonly string[];
	/** How much training the latest days have had. */
	readonly effort: readonly (Effort & {readonly day: Day})[];
	/** The latest last. */
	readonly finds: readonly Find[];
	/** `yellow`, once the player has chosen that course. Red's needs no choosing. */
	readonly courses: readonly string[];
	/** What has been won on the ladder, such as `10-red` and `exam`. */
	readonly climbed: readonly string[];
	/** Whether each of the latest exam games was won unaided. */
	readonly exams: readonly boolean[];
};

/** The first thing that happens in a go at a puzzle. A wrong move and giving up both fail. */
export type PuzzleResult = 'solved' | 'failed' | 'nudged';

export type ProgressEvent =
	| {readonly type: 'lesson'; readonly id: string}
	| {
			readonly type: 'puzzle';
			readonly id: string;
			readonly difficulty: number;
			readonly result: PuzzleResult;
	  }
	| {readonly type: 'daily'; readonly day: Day}
	| {readonly type: 'practised'; readonly fingerprint: string}
	| {readonly type: 'opened' | 'closed' | 'wanted' | 'climbed'; readonly id: string}
	| {readonly type: 'answered'; readonly card: Card}
	| {readonly type: 'trained'; readonly day: Day; readonly added: Partial<Effort>}
	/** The day's training starts afresh. */
	| {readonly type: 'more-training'; readonly day: Day}
	| {readonly type: 'sought'; readonly find: Find}
	| {readonly type: 'yellow-chosen' | 'course-restarted'}
	/** A game counts as lost from its start until it is won, so that leaving one dodges nothing. */
	| {readonly type: 'exam-begun' | 'exam-won'};

/** The lists of ids are as long as the sets at most, and the rest keep their latest entries. */
export const mostKept = {
	ratings: 100,
	practised: 50_000,
	unsolved: 20,
	effort: 7,
	finds: 60,
	exams: 20,
} as const;

export const noProgress: Progress = {
	lessons: [],
	solved: [],
	failed: [],
	ratings: [],
	streaks: [],
	practised: [],
	unsolved: [],
	cards: [],
	wanted: [],
	effort: [],
	finds: [],
	courses: [],
	climbed: [],
	exams: [],
};

export function ratingOf({ratings}: Progress): number {
	return ratings.at(-1) ?? firstRating;
}

export function triedCount({solved, failed}: Progress): number {
	return solved.length + failed.length;
}

function afterPuzzle(progress: Progress, event: ProgressEvent & {type: 'puzzle'}): Progress {
	const {id, difficulty, result} = event;
	if (progress.solved.includes(id)) return progress;
	const isSolved = result === 'solved';
	const failed = progress.failed.filter(other => other !== id);
	const lists = isSolved ? {solved: [...progress.solved, id], failed} : {failed: [...failed, id]};
	if (progress.failed.includes(id) || result === 'nudged') return {...progress, ...lists};

	const rating = nextRating(ratingOf(progress), progress.ratings.length, difficulty, isSolved);
	return {...progress, ...lists, ratings: [...progress.ratings, rating].slice(-mostKept.ratings)};
}

export function effortOn({effort}: Progress, day: Day): Effort {
	return effort.find(each => each.day === day) ?? noEffort;
}

function withEffort(progress: Progress, day: Day, effort: Effort): Progress {
	const others = progress.effort.filter(each => each.day !== day);
	return {...progress, effort: [...others, {...effort, day}].slice(-mostKept.effort)};
}

function sumOf(effort: Effort, added: Partial<Effort>): Effort {
	const names = Object.keys(noEffort) as (keyof Effort)[];
	return Object.fromEntries(names.map(name => [name, effort[name] + (added[name] ?? 0)])) as Effort;
}

/** Lessons, puzzles and the ladder are no part of the course, and stay. */
function withoutCourse(progress: Progress): Progress {
	const stays = (id: string): boolean => !/^(?:move|ending)-/.test(id);
	const cards = progress.cards.filter(({id}) => stays(id));
	return {
		...progress,
		cards,
		wanted: progress.wanted.filter(stays),
		effort: [],
		finds: [],
		courses: [],
	};
}

const without = (ids: readonly string[], id: string): string[] => ids.filter(each => each !== id);

export function reduceProgress(progress: Progress, event: ProgressEvent): Progress {
	const {lessons, streaks, practised, unsolved, cards, wanted, climbed, exams} = progress;
	switch (event.type) {
		case 'lesson':
			return lessons.includes(event.id) ? progress : {...progress, lessons: [...lessons, event.id]};
		case 'puzzle':
			return afterPuzzle(progress, event);
		case 'daily':
			return {...progress, streaks: withDay(streaks, event.day)};
		case 'practised':
			if (practised.includes(event.fingerprint)) return progress;
			return {...progress, practised: [...practised, event.fingerprint].slice(-mostKept.practised)};
		case 'opened':
			return {
				...progress,
				unsolved: [...without(unsolved, event.id), event.id].slice(-mostKept.unsolved),
			};
		case 'closed':
			return {...progress, unsolved: without(unsolved, event.id)};
		case 'wanted':
			return {...progress, wanted: [...without(wanted, event.id), event.id]};
		case 'climbed':
			return {...progress, climbed: [...without(climbed, event.id), event.id]};
		case 'answered': {
			const {card} = event;
			const others = cards.filter(({id}) => id !== card.id);
			return {...progress, cards: [...others, card], wanted: without(wanted, card.id)};
		}
		case 'trained':
			return withEffort(progress, event.day, sumOf(effortOn(progress, event.day), event.added));
		case 'more-training':
			return withEffort(progress, event.day, noEffort);
		case 'sought':
			return {...progress, finds: [...progress.finds, event.find].slice(-mostKept.finds)};
		case 'yellow-chosen':
			return {...progress, courses: ['yellow']};
		case 'course-restarted':
			return withoutCourse(progress);
		case 'exam-begun':
			return {...progress, exams: [...exams, false].slice(-mostKept.exams)};
		case 'exam-won':
			return {...progress, exams: [...exams.slice(0, -1), true]};
	}
}
