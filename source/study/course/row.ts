// A position of a course, and its row in the data: "id 4453 5 remember 0.0123 1,4,20,50,20,4,1".
import {formatMoves, parseMoves} from '../../notation/moves.js';
import type {Moves} from '../../rules/game.js';
import {keyOf, mirrorColumn} from './position-id.js';

/** The methods of proof that may end a course, the easiest first. */
export const endingKinds = [
	'sequence',
	'follow-up',
	'trap',
	'forced-follow-up',
	'paired-follow-up',
	'drawing-follow-up',
] as const;
export type EndingKind = (typeof endingKinds)[number];

/** `forced` is a win at once, or the only move that does not lose at once. It comes before the rest. */
export const courseKinds = ['forced', 'remember', ...endingKinds] as const;
export type CourseKind = (typeof courseKinds)[number];

export function isEnding(kind: CourseKind): kind is EndingKind {
	return kind !== 'forced' && kind !== 'remember';
}

export type CourseMove = {
	/** The position's `positionId`. */
	readonly id: string;
	/** From 0. On a symmetrical board its mirror image is as right: compare with `isSameMove`. */
	readonly column: number;
	readonly kind: CourseKind;
	/** The share of games that meet the position, from 0 to 1. */
	readonly frequency: number;
	/** How often the opponent answers in each column: 0 only for a full one. Empty at an ending. */
	readonly replies: readonly number[];
};

/** `moves` is one way to the position that follows the course. */
export type CourseRow = CourseMove & {readonly moves: Moves};

type Sided = Pick<CourseRow, 'moves' | 'column' | 'replies'>;

/** The same row for another way to its position, or to the mirror image. */
export function reachedBy<Row extends Sided>(row: Row, moves: Moves): Row {
	if (keyOf(moves) === keyOf(row.moves)) return {...row, moves};
	return {...row, moves, column: mirrorColumn(row.column), replies: row.replies.toReversed()};
}

export function formatRow({id, moves, column, kind, frequency, replies}: CourseRow): string {
	const share = Number(frequency.toPrecision(3));
	return [id, formatMoves(moves), column + 1, kind, share, replies.join(',')].join(' ').trimEnd();
}

export function idOfRow(text: string): string {
	return text.slice(0, text.indexOf(' '));
}

export function parseRow(text: string): CourseRow {
	const [id = '', moves = '', column, kindName, frequency, replies] = text.split(' ');
	const kind = courseKinds.find(each => each === kindName);
	if (!kind) throw new Error(`A row of the course has no kind: ${text}`);
	return {
		id,
		moves: parseMoves(moves),
		column: Number(column) - 1,
		kind,
		frequency: Number(frequency),
		replies: replies?.split(',').map(Number) ?? [],
	};
}
