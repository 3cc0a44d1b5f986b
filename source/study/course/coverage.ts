// Shares of games, when the opponent replies by the course's weights.
import type {Colour} from '../../rules/players.js';
import {type Branch, branchesOf, firstBranches} from './branches.js';
import {type CourseRow, courseFor, positionId} from './course.js';

type Link = {readonly id: string; readonly chance: number};
type Step = {readonly row: CourseRow; readonly links: readonly Link[]};
/** `steps` has the fullest boards first, so each comes after all those that it leads to. */
type Outline = {readonly first: readonly Link[]; readonly steps: readonly Step[]};

const outlines: Partial<Record<Colour, Outline>> = {};

function linkOf({moves, chance}: Branch): Link {
	return {id: positionId(moves), chance};
}

function outlineOf(colour: Colour): Outline {
	const course = courseFor(colour);
	outlines[colour] ??= {
		first: firstBranches(course.firstReplies).map(linkOf),
		steps: course
			.rows()
			.toSorted((a, b) => b.moves.length - a.moves.length)
			.map(row => ({row, links: branchesOf(row).map(linkOf)})),
	};
	return outlines[colour];
}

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
export function coverageOf(colour: Colour, isKnown: (id: string) => boolean): number {
	return shareOfGames(colour, ({id, kind}) => kind === 'remember' && !isKnown(id), 1);
}

/** The share of games that stay in the course until one of its endings. For Red, it is 1. */
export function completenessOf(colour: Colour): number {
	return shareOfGames(colour, () => false, 0);
}
