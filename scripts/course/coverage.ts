// Shares of games, when the opponent replies by the course's weights.

import type {CourseRow} from '../../source/course/course.js';
import {type Link, outlineOf} from '../../source/course/outline.js';
import type {Colour} from '../../source/rules/players.js';

/** The share of games that meet no row that `fails`. One that leaves the course counts `ifLeft`. */
function shareOfGames(colour: Colour, fails: (row: CourseRow) => boolean, ifLeft: 0 | 1): number {
	const {first, steps} = outlineOf(colour);
	const shares = new Map<string, number>();

	// Dividing by the sum of the chances makes all games exactly 1, whatever the rounding.
	function shareAfter(links: readonly Link[]): number {
		let [passed, all] = [0, 0];
		for (const {id, chance} of links) {
			passed += chance * (shares.get(id) ?? ifLeft);
			all += chance;
		}

		return all === 0 ? 1 : passed / all;
	}

	for (const {row, links} of steps) shares.set(row.id, fails(row) ? 0 : shareAfter(links));
	return shareAfter(first);
}

/**
 * The share of games in which every `remember` move met is a known one. A game that leaves Yellow's
 * course is judged only up to there, so knowing the whole of either course gives 1.
 */
export function coverageOf(colour: Colour, isKnown: (row: CourseRow) => boolean): number {
	return shareOfGames(colour, row => row.kind === 'remember' && !isKnown(row), 1);
}

/** The share of games that stay in the course until one of its endings. For Red, it is 1. */
export function completenessOf(colour: Colour): number {
	return shareOfGames(colour, () => false, 0);
}
