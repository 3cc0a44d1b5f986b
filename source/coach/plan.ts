// A way to play that holds against every defence, as plain data that needs no search to follow.
import {Board} from '../engine/proofs/board.js';
import {plannedMove} from '../engine/proofs/plan.js';
import {type RuleStep, rulingOf} from '../engine/proofs/rule.js';
import type {Choices, Plan, Proof} from '../engine/prover.js';
import {columnOf} from '../rules/board.js';
import {type Game, gameOf, type Moves, moverOf} from '../rules/game.js';
import {readyThreats} from '../rules/threats.js';

/** Its owner is to move in `start`. */
type Basis = {readonly start: Game; readonly goal: 'win' | 'draw'};

/** It holds for every move that the rule allows, so a person can be told it. */
export type RuledPlan = Basis & Plan & {readonly kind: 'ruled'};

/** It needs choices that no sentence gives, so it can only be played out. */
export type LoosePlan = Basis &
	Pick<Proof, 'line'> & {readonly kind: 'loose'; readonly choices: Choices};

export type GivenPlan = RuledPlan | LoosePlan;

/** The step that applies, and every column that it allows, the most central first. */
export type Allowed = {readonly step: RuleStep | 'lead'; readonly columns: readonly number[]};

export function ruledPlan(start: Game, goal: Basis['goal'], {lead, key, pair}: Plan): RuledPlan {
	return {kind: 'ruled', start, goal, lead, key, pair};
}

/** For any proof but a sequence. */
export function planOf(start: Game, proof: Proof): GivenPlan {
	const {method, line, choices} = proof;
	const goal = method.startsWith('drawing-') ? 'draw' : 'win';
	const isRuled = method === 'plan' || method === 'drawing-plan';
	return isRuled ? ruledPlan(start, goal, proof) : {kind: 'loose', start, goal, line, choices};
}

/** The lead's moves, with the block that follows each but the last. */
export function openingOf({start, lead}: RuledPlan): Moves {
	const moves: number[] = [];
	for (const column of lead) {
		const sofar = gameOf([...start.moves, ...moves], start);
		const blocks = moves.length > 0 ? readyThreats(sofar, moverOf(start)) : [];
		moves.push(...blocks.slice(0, 1).map(columnOf), column);
	}

	return moves;
}

/** For the owner, who has kept to the plan since it began. */
export function allowedBy(plan: RuledPlan, game: Game): Allowed {
	const board = new Board(game);
	const {step, columns} = rulingOf(board, plan);
	const next = plan.lead[(game.moves.length - plan.start.moves.length) / 2];
	if (next !== undefined && step !== 'win') return {step: 'lead', columns: [next]};
	return {step, columns: board.list(columns)};
}

/** The owner's move, in a game where they have kept to the plan since it began. */
export function planMove(plan: GivenPlan, game: Game): number {
	if (plan.kind === 'loose') return plannedMove(new Board(game), plan.choices);
	return allowedBy(plan, game).columns[0] ?? 0;
}
