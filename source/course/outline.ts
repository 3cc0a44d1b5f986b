// A course as a graph of positions, for sums over all of it.
import type {Colour} from '../rules/players.js';
import {type Branch, branchesOf, firstBranches} from './branches.js';
import {type CourseRow, courseFor, positionId} from './course.js';

export type Link = {readonly id: string; readonly chance: number};
type Step = {readonly row: CourseRow; readonly links: readonly Link[]};
/** `steps` has the fullest boards first, so each comes after all those that it leads to. */
type Outline = {readonly first: readonly Link[]; readonly steps: readonly Step[]};

const outlines: Partial<Record<Colour, Outline>> = {};

function linkOf({moves, chance}: Branch): Link {
	return {id: positionId(moves), chance};
}

export function outlineOf(colour: Colour): Outline {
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
