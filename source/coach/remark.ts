import type {Game, Moves} from '../rules/game.js';
import type {Colour} from '../rules/players.js';
import {wrap} from '../text/fit.js';
import type {CourseAdvice} from './course-advice.js';
import type {GivenPlan} from './plan.js';

/**
 * A `threat` is an empty cell. `played` is the move that matters, and is empty only on the board
 * before that move. `better` is the empty cell where the advised move lands. A `pair` cell is
 * one of two that a plan treats alike: when the opponent takes one, its owner takes the other.
 * In a plan's picture, `gets` is a hole that would fall to its colour, `key` is such a hole in the
 * key column, and `line` is a hole or disc of the line that its colour would make.
 */
export type Mark = {
	readonly cell: number;
	readonly colour: Colour;
	readonly kind: 'threat' | 'played' | 'better' | 'pair' | 'gets' | 'key' | 'line';
};

/** Anything that the coach says. The text makes sense without the board. */
export type Remark = {
	readonly text: string;
	readonly board: Game;
	readonly marks: readonly Mark[];
	/** A sequence: both sides' moves from `board` to the winning disc. */
	readonly line?: Moves | undefined;
	/** The plan that the text speaks of. */
	readonly plan?: GivenPlan | undefined;
	/** The text gives this move of the course, which the listener may add to their training. */
	readonly course?: CourseAdvice | undefined;
};

/** The room for a remark in a window of 80 by 24. A smaller one shows it a page at a time. */
export const panel = {width: 24, height: 13} as const;

/** The first wording that fits the panel, or else the last. */
export function fitting(...wordings: readonly string[]): string {
	const fits = (text: string): boolean => wrap(text, panel.width).length <= panel.height;
	return wordings.find(fits) ?? wordings.at(-1) ?? '';
}

export function marksOf(kind: Mark['kind'], colour: Colour, cells: readonly number[]): Mark[] {
	return cells.map(cell => ({cell, colour, kind}));
}

/** A cell keeps its first mark of each colour. */
export function withMarks(remark: Remark, marks: readonly Mark[]): Remark {
	const isNew = ({cell, colour}: Mark): boolean =>
		!remark.marks.some(mark => mark.cell === cell && mark.colour === colour);
	return {...remark, marks: [...remark.marks, ...marks.filter(isNew)]};
}
