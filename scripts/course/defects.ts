// Checks a finished course as a player meets it, and shares no logic with the generator's search.

import type {Course} from '../../source/course/open-course.js';
import {mirrorColumn, positionId} from '../../source/course/position-id.js';
import {type CourseKind, type CourseRow, reachedBy} from '../../source/course/row.js';
import type {Plan, ProvingEngine} from '../../source/engine/prover.js';
import {bestScore, verdictOf} from '../../source/engine/scores.js';
import {formatMoves} from '../../source/notation/moves.js';
import {columnsOf} from '../../source/rules/board.js';
import {type Game, gameOf, legalColumns, type Moves, moverOf} from '../../source/rules/game.js';
import {type Colour, opponentOf} from '../../source/rules/players.js';
import {standardRules} from '../../source/rules/rules.js';
import {readyThreats} from '../../source/rules/threats.js';
import {findFailure} from '../words-only/find-failure.js';
import {Grid} from '../words-only/grid.js';
import {adviceAt} from './by-words.js';

function nameOf(moves: Moves): string {
	return formatMoves(moves) || 'the empty board';
}

/** The wins at once; or else the only move that does not lose at once, if there is just one. */
function forcedColumns(board: Game): number[] {
	const mover = moverOf(board);
	const games = legalColumns(board).map(column => ({
		column,
		game: gameOf([...board.moves, column]),
	}));
	const wins = games.filter(({game}) => game.outcome === mover);
	if (wins.length > 0) return wins.map(({column}) => column);
	const safe = games.filter(({game}) => readyThreats(game, opponentOf(mover)).length === 0);
	return safe.length === 1 ? safe.map(({column}) => column) : [];
}

function kindOf({lead, pair}: Plan): CourseKind {
	return pair ? 'paired-follow-up' : lead.length > 1 ? 'forced-follow-up' : 'follow-up';
}

function* defectsOfForm({id, moves, column, kind, replies, plan}: CourseRow): Generator<string> {
	const fitsPlan = plan?.lead[0] === column && [kindOf(plan), 'drawing-follow-up'].includes(kind);
	if (plan ? !fitsPlan : kind.endsWith('follow-up')) yield 'has the wrong plan';
	if (id !== positionId(moves)) yield 'has the wrong id';
	const forced = forcedColumns(gameOf(moves));
	if (kind === 'forced' && !forced.includes(column)) yield 'is not forced';
	if (kind !== 'forced' && forced.length > 0) yield 'should be forced';

	const goesOn = kind === 'forced' || kind === 'remember';
	const legal = goesOn ? legalColumns(gameOf([...moves, column])) : [];
	const fits = (weight: number, reply: number): boolean =>
		Number.isInteger(weight) && (legal.includes(reply) ? weight > 0 : weight === 0);
	const length = legal.length > 0 ? columnsOf(standardRules).length : 0;
	if (replies.length !== length || !replies.every(fits)) yield 'has the wrong replies';
}

/** What needs no engine: each row is well formed and reached, and in Red's every reply has a row. */
export function defectsOfShape(course: Course, colour: Colour): string[] {
	const defects: string[] = [];
	const reached = new Set<string>();
	const listed = new Set<string>();
	function reach(moves: Moves, needsAnswer: boolean): void {
		reached.add(formatMoves(moves));
		if (needsAnswer && !course.lookUp(moves)) defects.push(`${nameOf(moves)} has no answer`);
	}

	for (const start of colour === 'red' ? [[]] : columnsOf(standardRules).map(column => [column]))
		reach(start, true);
	for (const row of course.rows()) {
		const {id, moves, column, replies} = row;
		const name = nameOf(moves);
		if (!reached.has(formatMoves(moves))) defects.push(`${name} follows from no earlier row`);
		if (listed.has(id)) defects.push(`${name} is listed twice`);
		listed.add(id);
		if (!legalColumns(gameOf(moves)).includes(column)) {
			defects.push(`${name} has an illegal column`);
			continue;
		}

		for (const defect of defectsOfForm(row)) defects.push(`${name} ${defect}`);
		const after = [...moves, column];
		const legal = replies.length > 0 ? legalColumns(gameOf(after)) : [];
		for (const reply of legal) reach([...after, reply], colour === 'red');
	}

	return defects;
}

/** The move keeps the result, and an ending's words hold on the board and on its mirror image. */
export async function defectsOfMove(
	engine: ProvingEngine,
	colour: Colour,
	row: CourseRow,
): Promise<string[]> {
	const {moves, column, kind} = row;
	const defects: string[] = [];
	const after = gameOf([...moves, column]);
	if (after.outcome === colour) return defects;

	const kept = verdictOf(after.outcome === 'draw' ? 0 : -(await engine.score(after)));
	if (kept !== 'win') {
		const due =
			colour === 'red' ? 'win' : verdictOf(bestScore(await engine.scoreColumns(gameOf(moves))));
		if (kept !== due) defects.push(`${nameOf(moves)} does not keep the ${due}`);
	}

	if (kind === 'forced' || kind === 'remember') return defects;
	for (const side of [row, reachedBy(row, moves.map(mirrorColumn))]) {
		const advice = await adviceAt(engine, gameOf(side.moves), side);
		const failure = findFailure(new Grid(standardRules, side.moves), advice);
		if (failure) defects.push(`${nameOf(side.moves)} fails as worded, to ${formatMoves(failure)}`);
	}

	return defects;
}
