// What today's training holds. However much is due, it takes only what fits.

import {type CourseRow, courseMoveAt, rowsToRemember} from '../../course/course.js';
import {type Colour, colours} from '../../rules/players.js';
import type {Card} from '../progress/card.js';
import {type Progress, secondsTrainedOn} from '../progress/progress.js';
import type {Day} from '../progress/streak.js';
import {cardIds, mistakeIn, puzzleIdIn} from './card-ids.js';
import {changedRows} from './changes.js';
import {isDue} from './schedule.js';

/** All but `seconds` are lists of cards' ids, the most pressing first. */
export type Agenda = {
	readonly toAsk: readonly string[];
	readonly toShow: readonly string[];
	/** Failed puzzles, and the player's own mistakes. */
	readonly puzzles: readonly string[];
	readonly seconds: number;
};

const daily = {seconds: 600, toAsk: 30, toShow: 8, puzzles: 2} as const;

/** No new move is shown so late that it could not be asked again. */
export const secondsToAskAgain: number = 90;

/** A new move takes about as long as this many that are due. */
const costOfNewMove: number = 3;

/** Yellow's course begins once so many of Red's moves are known, and then has every fourth new move. */
const yellowFrom: number = 24;

const isPuzzle = (id: string): boolean => Boolean(puzzleIdIn(id) ?? mistakeIn(id));

/** The moves to remember on the way to a row, and then the row itself. */
function pathTo(row: CourseRow): string[] {
	const {moves} = row;
	const earlier = [...moves.keys()]
		.filter(discs => discs % 2 === moves.length % 2)
		.flatMap(discs => courseMoveAt(moves.slice(0, discs)) ?? [])
		.filter(({kind}) => kind === 'remember');
	return [...earlier, row].map(cardIds.move);
}

/** Those that have changed, those that the player has asked for, and then the commonest, until there are `most`. */
function newMoves(progress: Progress, cards: ReadonlyMap<string, Card>, most: number): string[] {
	const isNew = (id: string): boolean => !cards.has(id);
	const isWanted = (row: CourseRow): boolean =>
		[cardIds.move(row), cardIds.formerMove(row)].some(id => progress.wanted.includes(id));
	const asked = [...changedRows(progress), ...colours.flatMap(rowsToRemember).filter(isWanted)];
	const [red = [], yellow = []] = colours.map(colour => rowsToRemember(colour).map(cardIds.move));
	const known = (ids: readonly string[]): number => ids.length - ids.filter(isNew).length;
	const left: Record<Colour, string[]> = {red: red.filter(isNew), yellow: yellow.filter(isNew)};

	const chosen = new Set(asked.flatMap(pathTo).filter(isNew));
	for (let met = known(red) + known(yellow); chosen.size < most; met++) {
		const isYellows = known(red) >= yellowFrom && met % 4 === 3;
		const next =
			(isYellows ? left.yellow.shift() : undefined) ?? left.red.shift() ?? left.yellow.shift();
		if (!next) break;
		chosen.add(next);
	}

	return [...chosen];
}

/** An extra training takes no account of what the day has had already. */
export function agendaFor(progress: Progress, today: Day, isExtra: boolean = false): Agenda {
	const cards = new Map(progress.cards.map(card => [card.id, card]));
	const due = new Set([
		...progress.wanted,
		...progress.cards.filter(card => isDue(card, today)).map(({id}) => id),
		...progress.failed.map(cardIds.puzzle).filter(id => !cards.has(id)),
	]);
	const moves = colours
		.flatMap(rowsToRemember)
		.map(row => ({id: cardIds.move(row), frequency: row.frequency}))
		.filter(({id}) => cards.has(id));
	const rank = ({id, frequency}: (typeof moves)[number]): number =>
		frequency + Number(progress.wanted.includes(id));
	const toAsk = moves.filter(({id}) => due.has(id)).sort((a, b) => rank(b) - rank(a));

	const todays = isExtra ? [] : progress.cards.filter(({last}) => last === today);
	const shown = moves.filter(({id}) => !isExtra && cards.get(id)?.first === today).length;
	const seconds = daily.seconds - (isExtra ? 0 : secondsTrainedOn(progress, today));
	const allowed = seconds > secondsToAskAgain ? Math.max(0, daily.toShow - shown) : 0;
	const room = Math.floor((daily.toAsk - toAsk.length) / costOfNewMove);
	const solved = todays.filter(({id}) => isPuzzle(id)).length;
	return {
		toAsk: toAsk.slice(0, daily.toAsk).map(({id}) => id),
		toShow: newMoves(progress, cards, Math.min(allowed, room)).slice(0, allowed),
		puzzles: [...due].filter(isPuzzle).slice(0, Math.max(0, daily.puzzles - solved)),
		seconds,
	};
}

export function hasWork({toAsk, toShow, puzzles, seconds}: Agenda): boolean {
	return seconds > 0 && toAsk.length + toShow.length + puzzles.length > 0;
}

/** The first day after today on which there is something to do. */
export function nextTrainingDay(progress: Progress, tomorrow: Day): Day {
	if (hasWork(agendaFor(progress, tomorrow))) return tomorrow;
	// A card may be for a move that the course no longer has.
	const moves = new Set(colours.flatMap(rowsToRemember).map(cardIds.move));
	const days = progress.cards.filter(({id}) => moves.has(id) || isPuzzle(id)).map(({due}) => due);
	return days.filter(day => day > tomorrow).sort()[0] ?? tomorrow;
}
