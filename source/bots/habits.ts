// A bot's proved mistakes: how many of each kind, and the worst.
import {judgeMove, type Ply, scoreOfMove} from '../coach/judge.js';
import {type Reason, type ReasonKind, reasonFor} from '../coach/reason.js';
import {bestAssessment, worthOf} from '../engine/assessments.js';
import type {ProvingEngine} from '../engine/prover.js';
import {type Game, moverOf, rewind} from '../rules/game.js';
import type {PlayedGame} from './pairing.js';

/** For each kind, how many there were and the worst few. */
export type Habits = Map<ReasonKind, {readonly count: number; readonly worst: readonly Reason[]}>;

const worstKept: number = 3;

/** The score that the move gave away. */
function costOf({ply}: Reason): number {
	return worthOf(bestAssessment(ply.scores)) - worthOf(scoreOfMove(ply));
}

/** The same order, whichever of the engine's threads finishes first. */
function worstFirst(a: Reason, b: Reason): number {
	return costOf(b) - costOf(a) || `${a.board.moves}`.localeCompare(`${b.board.moves}`);
}

export function addMistake(habits: Habits, reason: Reason | null): void {
	if (!reason) return;
	const {count = 0, worst = []} = habits.get(reason.kind) ?? {};
	const others = worst.filter(({board}) => `${board.cells}` !== `${reason.board.cells}`);
	habits.set(reason.kind, {
		count: count + 1,
		worst: [...others, reason].sort(worstFirst).slice(0, worstKept),
	});
}

/** Of different kinds, if there are enough: three missed wins would teach only one thing. */
export function worstOf(habits: Habits): Reason[] {
	return [...habits.values()]
		.flatMap(({worst}) => [...worst.entries()])
		.sort(([aPlace, a], [bPlace, b]) => aPlace - bPlace || worstFirst(a, b))
		.slice(0, worstKept)
		.map(([, reason]) => reason);
}

/** Where the result is not known, a move that is proved to lose counts if another is not. */
export async function mistakeIn(
	engine: ProvingEngine,
	board: Game,
	ply: Ply,
): Promise<Reason | null> {
	const isProved = ply.mistake || (ply.before === undefined && ply.after === 'loss');
	return isProved ? reasonFor(engine, board, ply) : null;
}

/** Goes back through the moves that are proved to lose, to the one that had a choice. */
export async function losingMistake(
	engine: ProvingEngine,
	{game, opening, colour}: PlayedGame,
): Promise<Reason | null> {
	for (const [discs, column] of [...game.moves.entries()].slice(opening.moves.length).reverse()) {
		if (moverOf(game, discs) !== colour) continue;
		const board = rewind(game, discs);
		const scores = await engine.assessColumns(board, {effort: 'quick'});
		const ply = judgeMove(board, discs, column, scores);
		if (ply.before !== 'loss') return mistakeIn(engine, board, ply);
	}

	return null;
}
