// Choosing the opponent's replies, so that a game meets the positions that are wanted.
import {pickWeighted, type Random} from '../engine/levels/random.js';
import {type Game, gameOf, type Moves, moverOf} from '../rules/game.js';
import type {Colour} from '../rules/players.js';
import {readyThreats} from '../rules/threats.js';
import {type CourseMove, courseFor, courseMoveAt} from './course.js';
import {outlineOf} from './outline.js';

/** How much a game should meet a position. */
export type Worth = (move: CourseMove) => number;

/** `gain` is the most worth that one game can meet from here on. */
export type Reply = {
	readonly column: number;
	readonly weight: number;
	readonly next: CourseMove;
	readonly gain: number;
};

/** For each position's id. */
export function gainsIn(colour: Colour, worthOf: Worth): ReadonlyMap<string, number> {
	const gains = new Map<string, number>();
	for (const {row, links} of outlineOf(colour).steps) {
		const onward = links.reduce((most, {id}) => Math.max(most, gains.get(id) ?? 0), 0);
		gains.set(row.id, worthOf(row) + onward);
	}

	return gains;
}

function overlooksFour(moves: Moves): boolean {
	const game: Game = gameOf(moves);
	return game.outcome !== 'open' || readyThreats(game, moverOf(game)).length > 0;
}

function weightsAfter(moves: Moves): readonly number[] {
	const played = moves.at(-1);
	if (played === undefined) return courseFor('yellow').firstReplies;
	const move = courseMoveAt(moves.slice(0, -1));
	// On a symmetrical board, the mirror image of the course's move is as right.
	return (move?.column === played ? move.replies : move?.replies.toReversed()) ?? [];
}

/** After a move of the course, the replies that it has an answer to, less those that lose at once. */
export function repliesAfter(moves: Moves, gains: ReadonlyMap<string, number>): Reply[] {
	return weightsAfter(moves).flatMap((weight, column) => {
		const after = [...moves, column];
		const next = weight > 0 && !overlooksFour(after) ? courseMoveAt(after) : undefined;
		return next ? [{column, weight, next, gain: gains.get(next.id) ?? 0}] : [];
	});
}

/** Of those that gain most, one at random: the commoner, the likelier. */
export function bestReply(replies: readonly Reply[], random: Random): Reply | undefined {
	const most = Math.max(...replies.map(({gain}) => gain));
	const best = replies.filter(({gain}) => gain === most);
	return best.length > 0 ? pickWeighted(best, ({weight}) => weight, random) : undefined;
}
