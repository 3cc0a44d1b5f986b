// A position of a course, and its row in the data, which docs/maintainers/course-making.md describes.
import type {Pair, Plan} from '../engine/prover.js';
import {formatMoves, parseMoves} from '../notation/moves.js';
import {cellAt, columnOf, rowOf} from '../rules/board.js';
import type {Moves} from '../rules/game.js';
import {keyOf, mirrorColumn, positionId} from './position-id.js';

/** A chain of threats, a trap, and the kinds of plan: plain, after a lead, with a pair, for a draw. */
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
	/** What progress knows the move by: `id` and, if the move has changed, the id of its result. */
	readonly moveId: string;
	/** From 0. On a symmetrical board its mirror image is as right: compare with `isSameMove`. */
	readonly column: number;
	readonly kind: CourseKind;
	/** The share of games that meet the position, from 0 to 1. */
	readonly frequency: number;
	/** How often the opponent answers in each column: 0 only for a full one. Empty at an ending. */
	readonly replies: readonly number[];
	/** At an ending that is played by the rule. Its lead starts with `column`. */
	readonly plan?: Plan | undefined;
	/** The column that an earlier course had people remember here, if that was another. */
	readonly was?: number | undefined;
};

/** `moves` is one way to the position that follows the course. */
export type CourseRow = CourseMove & {readonly moves: Moves};

type Sided = Pick<CourseRow, 'moves' | 'column' | 'replies' | 'plan' | 'was'>;

function mirrorCell(cell: number): number {
	return cellAt(mirrorColumn(columnOf(cell)), rowOf(cell));
}

function mirrorPlan({lead, key, pair}: Plan): Plan {
	return {
		lead: lead.map(mirrorColumn),
		key: key === undefined ? undefined : mirrorColumn(key),
		pair: pair && [mirrorCell(pair[1]), mirrorCell(pair[0])],
	};
}

/** The same row for another way to its position, or to the mirror image. */
export function reachedBy<Row extends Sided>(row: Row, moves: Moves): Row {
	if (keyOf(moves) === keyOf(row.moves)) return {...row, moves};
	const {column, replies, plan, was} = row;
	return {
		...row,
		moves,
		column: mirrorColumn(column),
		replies: replies.toReversed(),
		plan: plan && mirrorPlan(plan),
		was: was === undefined ? undefined : mirrorColumn(was),
	};
}

/** A cell is written as its column and then its row, both from 1. */
const firstCell: number = cellAt(1, 1);

export function formatRow(row: Omit<CourseRow, 'moveId'>): string {
	const {id, moves, column, kind, frequency, replies, plan, was} = row;
	return [
		id,
		formatMoves(moves),
		column + 1,
		kind,
		Number(frequency.toPrecision(3)),
		...(replies.length > 0 ? [replies.join(',')] : []),
		...(plan ? [`lead=${formatMoves(plan.lead)}`] : []),
		...(plan?.key === undefined ? [] : [`key=${plan.key + 1}`]),
		...(plan?.pair ? [`pair=${plan.pair.map(cell => cell + firstCell).join(',')}`] : []),
		...(was === undefined ? [] : [`was=${was + 1}`]),
	].join(' ');
}

export function idOfRow(text: string): string {
	return text.slice(0, text.indexOf(' '));
}

function parsePair(text: string): Pair {
	const [left = 0, right = 0] = text.split(',').map(cell => Number(cell) - firstCell);
	return [left, right];
}

export function parseRow(text: string): CourseRow {
	const [id = '', digits = '', columnName, kindName, frequency, ...rest] = text.split(' ');
	const kind = courseKinds.find(each => each === kindName);
	if (!kind) throw new Error(`A row of the course has no kind: ${text}`);
	const replies = rest.find(field => !field.includes('='));
	const named: Partial<Record<string, string>> = Object.fromEntries(
		rest.map(field => field.split('=')),
	);
	const {lead, key = '', pair, was = ''} = named;
	const [moves, column] = [parseMoves(digits), Number(columnName) - 1];
	return {
		id,
		moveId: was ? `${id}-${positionId([...moves, column])}` : id,
		moves,
		column,
		kind,
		frequency: Number(frequency),
		replies: replies?.split(',').map(Number) ?? [],
		plan: lead
			? {lead: parseMoves(lead), key: parseMoves(key)[0], pair: pair ? parsePair(pair) : undefined}
			: undefined,
		was: parseMoves(was)[0],
	};
}
