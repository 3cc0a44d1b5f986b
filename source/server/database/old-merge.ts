// A host may go back to 0.1 and return. Its folder then has games that the database has too, games
// that have gone further, and new ones. These tell which is which.
import {isDeepStrictEqual} from 'node:util';
import {endingOf} from '../../match/ending.js';
import type {PastGame} from '../../match/history.js';
import {gameNumberOf, hasBegun, type Snapshot} from '../../match/match.js';
import type {Progress} from '../../study/progress/progress.js';
import type {Room, Seat} from '../rooms/room.js';
import type {Profile} from './profile-rows.js';

/** Whether `later` is the same game, at the same point or beyond it. */
export function leadsTo(earlier: Snapshot, later: Snapshot): boolean {
	const [moves, more] = [earlier.game.moves, later.game.moves];
	if (!moves.every((column, index) => column === more[index])) return false;
	const ending = endingOf(earlier);
	return !ending || (moves.length === more.length && isDeepStrictEqual(ending, endingOf(later)));
}

export function isFurtherOn(room: Room, other: Room): boolean {
	const lead = gameNumberOf(room.match) - gameNumberOf(other.match);
	if (lead !== 0) return lead > 0;
	if (!other.seats.yellow) return room.seats.yellow !== undefined;
	return leadsTo(other.match, room.match) && !leadsTo(room.match, other.match);
}

/** A profile that takes no game twice, and counts a score only after a game that it took. */
export function merging(
	profile: Profile,
	mostGames: number,
	isFirst: boolean,
	onAdded: (game: PastGame) => void,
): Profile {
	let wasAdded = false;

	/** Where the two versions went different ways, both games are kept. An open room may still want the plain id. */
	function idFor(game: PastGame, id: string): string | undefined {
		const stored = profile.game(id);
		if (stored && leadsTo(game, stored)) return undefined;
		const isFree = stored ? leadsTo(stored, game) : isFirst || id !== game.id;
		return isFree ? id : idFor(game, `${id}+`);
	}

	/** The host's limit may have deleted it since. */
	function isTooOld({playedAt}: PastGame): boolean {
		return (
			profile.gameCount() >= mostGames &&
			[...profile.games()].every(game => game.playedAt >= playedAt)
		);
	}

	return {
		...profile,
		writeGame(game: PastGame): void {
			const id = (isFirst || (hasBegun(game) && !isTooOld(game))) && idFor(game, game.id);
			wasAdded = Boolean(id);
			if (!id) return;
			profile.writeGame({...game, id});
			onAdded(game);
		},
		addScore: (...score) => void (wasAdded && profile.addScore(...score)),
	};
}

/** All that was done in either counts. The rating stays the database's. */
export function mergeProgress(stored: Progress, old: Progress): Progress {
	const both = (list: 'lessons' | 'solved' | 'failed' | 'practised'): string[] => [
		...new Set([...old[list].filter(id => !stored[list].includes(id)), ...stored[list]]),
	];
	const solved = both('solved');
	const failed = both('failed').filter(id => !solved.includes(id));
	return {...stored, lessons: both('lessons'), solved, failed, practised: both('practised')};
}

/** The two versions' clocks have each run on without the other. */
export function shifted(room: Room, by: number): Room {
	const move = (time: number): number => Math.max(0, time + by);
	const seat = (each: Seat): Seat => ({
		...each,
		since: move(each.since),
		excusedUntil: each.excusedUntil && move(each.excusedUntil),
	});
	const {red, yellow} = room.seats;
	return {
		...room,
		openedAt: move(room.openedAt),
		touchedAt: move(room.touchedAt),
		seats: {red: seat(red), yellow: yellow && seat(yellow)},
		turn: room.turn && {...room.turn, from: move(room.turn.from)},
	};
}
