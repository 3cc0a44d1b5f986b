// How a game is to be finished from where the course ends: by a chain of threats, a trap or a plan.
import {planOf, type RuledPlan, ruledPlan} from '../../coach/plan.js';
import {describeProof, explainPlan, showProof, threatsIn} from '../../coach/proof-words.js';
import type {Remark} from '../../coach/remark.js';
import {phrasesFor} from '../../coach/voice.js';
import type {CourseMove} from '../../course/row.js';
import type {Request} from '../../engine/engine.js';
import {type Claim, type Plan, type Prover, taughtMethods} from '../../engine/prover.js';
import {type Game, type Moves, moverOf} from '../../rules/game.js';

export type Finish = {
	readonly kind: 'chain' | 'trap' | 'plan';
	/** The player is to move. */
	readonly start: Game;
	/** The moves to find. Then a chain is won, a trap has a chain, and a plan goes by the rule. */
	readonly lead: Moves;
	readonly plan?: RuledPlan | undefined;
	/** All of it, told to the player. */
	readonly remark: Remark;
};

export function finishByPlan(start: Game, goal: RuledPlan['goal'], terms: Plan): Finish {
	const plan = ruledPlan(start, goal, terms);
	const remark = explainPlan(plan, phrasesFor({you: moverOf(start)}));
	return {kind: 'plan', start, lead: plan.lead, plan, remark};
}

/** The claim's methods must be taught ones. */
export async function findFinish(
	prover: Prover,
	start: Game,
	claim: Claim,
	request: Request,
): Promise<Finish | undefined> {
	const proof = await prover.prove(start, claim, request);
	if (!proof) return undefined;
	const isChain = proof.method === 'sequence';
	const plan = isChain ? undefined : planOf(start, proof);
	if (plan?.kind === 'ruled') return finishByPlan(start, plan.goal, plan);
	const say = phrasesFor({you: moverOf(start)});
	const text = describeProof(say.column(proof.line[0] ?? 0), start, proof, say);
	const remark = {text, ...showProof(start, proof)};
	return isChain
		? {kind: 'chain', start, lead: threatsIn(proof.line), remark}
		: {kind: 'trap', start, lead: proof.lead, remark};
}

/** For a move that has a plan in its row. */
export function planOfCourse(start: Game, {kind, plan}: CourseMove): Finish | undefined {
	return plan && finishByPlan(start, kind === 'drawing-follow-up' ? 'draw' : 'win', plan);
}

/** For one of the course's endings. */
export async function finishOfCourse(
	prover: Prover,
	start: Game,
	move: CourseMove,
	request: Request,
): Promise<Finish> {
	const methods = taughtMethods.win.filter(method => method !== 'plan');
	const finish =
		planOfCourse(start, move) ??
		(await findFinish(prover, start, {methods, columns: [move.column]}, request));
	if (!finish) throw new Error('An ending of the course has no proof.');
	return finish;
}

/** What is left of the lead, on a board where the player has kept to it and is to move. */
export function leadLeft({start, lead}: Finish, board: Game): Moves {
	return lead.slice((board.moves.length - start.moves.length) / 2);
}

/** The plan as it stands on such a board, while some of its lead is left. */
export function planLeft(finish: Finish, board: Game): RuledPlan | undefined {
	const lead = leadLeft(finish, board);
	return finish.plan && lead.length > 0 ? {...finish.plan, start: board, lead} : undefined;
}
