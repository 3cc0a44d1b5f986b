// Assesses every column within a limit of nodes: exactly where it can, and otherwise by a guess.

import {isDeepStrictEqual} from 'node:util';
import {cellAt, columnOf, columnsOf, rowOf} from '../../rules/board.js';
import type {Game} from '../../rules/game.js';
import {isGuess} from '../assessments.js';
import {legalFromCentre} from '../columns.js';
import {type Assessment, type Assessments, type Effort, thinksOn} from '../engine.js';
import type {Search} from '../search.js';
import {createInquiry, type Inquiry} from './inquiry.js';
import type {Searcher, Searches} from './searches.js';

type Report = (inquiry: Inquiry) => void;

const nodesByEffort: Readonly<Record<Effort, number>> = {
	quick: 100_000,
	full: 2_000_000,
	long: 40_000_000,
	longest: 600_000_000,
};

/** The first answers have a workspace of their own, so that they never wait for a long search. */
const glanceNodes: number = 4000;

/** Each round's share of the nodes for a column is this many times the last. */
const growth: number = 2;

function* glanceAt(
	searcher: Searcher,
	inquiries: readonly Inquiry[],
	report: Report,
): Search<void> {
	for (const inquiry of inquiries) {
		yield* inquiry.glance(searcher);
		yield* inquiry.judge(searcher, searcher.spent() + glanceNodes / inquiries.length);
		report(inquiry);
	}
}

/** What a column does with its nodes in one round. */
type Round = (inquiry: Inquiry, searcher: Searcher, nodes: number) => Search<void>;

function* mostlyProving(inquiry: Inquiry, searcher: Searcher, nodes: number): Search<void> {
	const start = searcher.spent();
	yield* inquiry.judge(searcher, start + 0.2 * nodes);
	yield* inquiry.lookFurther(searcher, start + 0.5 * nodes);
	yield* inquiry.solve(searcher, start + nodes);
}

function* mostlyJudging(inquiry: Inquiry, searcher: Searcher, nodes: number): Search<void> {
	const start = searcher.spent();
	yield* inquiry.judge(searcher, start + 0.45 * nodes);
	yield* inquiry.trace(searcher, start + 0.55 * nodes);
	yield* inquiry.lookFurther(searcher, start + 0.7 * nodes);
	yield* inquiry.solve(searcher, start + nodes);
}

function* inquire(
	searcher: Searcher,
	inquiries: readonly Inquiry[],
	{nodes, round}: {nodes: number; round: Round},
	report: Report,
): Search<void> {
	for (let share = Math.min(nodes, nodesByEffort.full) / 200; ; share *= growth) {
		const open = inquiries.filter(inquiry => !inquiry.isExact());
		if (open.length === 0 || searcher.spent() >= nodes) return;

		// The last round is shared out evenly too.
		const each = Math.min(share, Math.max(nodes - searcher.spent(), 1000) / open.length);
		for (const inquiry of open) {
			yield* round(inquiry, searcher, each);
			report(inquiry);
		}
	}
}

/** The column whose result must be the same: its mirror image on a symmetric board, or else itself. */
function twinsOf({rules, cells}: Game): (column: number) => number {
	const mirror = (column: number): number => rules.columns - 1 - column;
	const isSymmetric = cells.every(
		(disc, cell) => disc === cells[cellAt(mirror(columnOf(cell)), rowOf(cell))],
	);
	return column => (isSymmetric ? mirror(column) : column);
}

function mirrored(assessment: Assessment, twinOf: (column: number) => number): Assessment {
	if (!isGuess(assessment) || !assessment.outlook) return assessment;
	const {depth, line} = assessment.outlook;
	return {...assessment, outlook: {depth, line: line.map(twinOf)}};
}

export function* assessColumns(
	searches: Searches,
	game: Game,
	effort: Effort,
	onAssessment: (column: number, assessment: Assessment) => void,
): Search<Assessments> {
	const twinOf = twinsOf(game);
	const inquiries = legalFromCentre(game)
		.filter(column => column <= twinOf(column))
		.map(column => createInquiry(game, column));
	const assessments = columnsOf(game.rules).map((): Assessment | null => null);

	function report({column, assessment}: Inquiry): void {
		const latest = assessment();
		if (isDeepStrictEqual(latest, assessments[column])) return;
		for (const each of new Set([column, twinOf(column)])) {
			const own = each === column ? latest : mirrored(latest, twinOf);
			assessments[each] = own;
			onAssessment(each, own);
		}
	}

	const nodes = nodesByEffort[effort];
	if (thinksOn(effort)) {
		// It may be kept waiting for long, so it must hold no workspace that others wait for.
		const searcher = searches.shared();
		yield* glanceAt(searcher, inquiries, report);
		yield* inquire(searcher, inquiries, {nodes, round: mostlyJudging}, report);
	} else {
		yield* searches.within(glanceNodes, searcher => glanceAt(searcher, inquiries, report));
		yield* searches.within(nodes, searcher =>
			inquire(searcher, inquiries, {nodes, round: mostlyProving}, report),
		);
	}

	return assessments;
}
