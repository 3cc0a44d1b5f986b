// What a simulated learner knows. Every number here is a guess: none is measured on people.

import {type GivenPlan, planMove, planOf} from '../../source/coach/plan.js';
import {keyOf, mirrorColumn, positionId} from '../../source/course/position-id.js';
import type {Random} from '../../source/engine/levels/random.js';
import {type Method, type ProvingEngine, winningMethods} from '../../source/engine/prover.js';
import {columnOf} from '../../source/rules/board.js';
import {type Game, gameOf, moverOf} from '../../source/rules/game.js';
import {opponentOf} from '../../source/rules/players.js';
import {readyThreats} from '../../source/rules/threats.js';

export type Choice = {readonly column: number; readonly seconds: number};

export type Mind = {
	/** The screen has given this move, and any plan that it starts. */
	beTold(board: Game, column: number, day: number): Promise<void>;
	choose(board: Game, day: number): Promise<Choice>;
	/** The last choice was refused, or a new game has begun. */
	dropPlan(): void;
};

type Memory = {readonly key: number; readonly column: number; day: number; halfLife: number};

/** Recall halves every `halfLife` days. The harder a recall was, the more it lengthens that. */
const memory = {firstHalfLife: 2, sameDay: 0.9, growth: 8, afterLapse: 0.6} as const;

/** The chance of finding a plan rises from the first figure to the second, over some tens of tries. */
const skills: Readonly<Partial<Record<Method, readonly [number, number]>>> = {
	sequence: [0.5, 0.97],
	'follow-up': [0.2, 0.95],
	trap: [0.15, 0.85],
	'forced-follow-up': [0.1, 0.85],
	'paired-follow-up': [0.05, 0.8],
};
const methods: readonly Method[] = winningMethods.filter(method => method in skills);
const triesToLearn: number = 25;
const slipChance: number = 0.005;
const seconds = {glance: 2, recall: 4, search: 20} as const;

/** The prover stands in for looking ahead. It never asks the solver or the course. */
export function createMind(engine: ProvingEngine, random: Random, forgetfulness: number): Mind {
	const memories = new Map<string, Memory>();
	const tries = new Map<Method, number>();
	let plan: GivenPlan | undefined;

	function recall({moves}: Game, day: number): number | undefined {
		const known = memories.get(positionId(moves));
		if (!known) return undefined;
		const chance = day === known.day ? memory.sameDay : 0.5 ** ((day - known.day) / known.halfLife);
		if (random() >= chance) return undefined;
		known.halfLife *= 1 + memory.growth * (1 - chance);
		known.day = day;
		return known.key === keyOf(moves) ? known.column : mirrorColumn(known.column);
	}

	async function search(board: Game): Promise<number | undefined> {
		const proof = await engine.prove(board, {methods});
		if (!proof) return undefined;
		const [first = 0, best = 0] = skills[proof.method] ?? [];
		const tried = tries.get(proof.method) ?? 0;
		tries.set(proof.method, tried + 1);
		if (random() >= best - (best - first) * Math.exp(-tried / triesToLearn)) return undefined;
		plan = planOf(board, proof);
		return proof.line[0];
	}

	const guess = ({moves}: Game): Promise<number> =>
		engine.chooseMove(gameOf(moves), {level: 'club', seed: Math.floor(random() * 100)});

	return {
		async beTold(board, column, day) {
			const {moves} = board;
			const proof = await engine.prove(gameOf(moves), {methods, columns: [column]});
			if (proof) plan = planOf(board, proof);
			const id = positionId(moves);
			const before = (memories.get(id)?.halfLife ?? 0) * memory.afterLapse;
			// Some moves stick at once, and some will not.
			const first = (memory.firstHalfLife / forgetfulness) * 2 ** (2 * random() - 1);
			memories.set(id, {key: keyOf(moves), column, day, halfLife: Math.max(first, before)});
		},
		async choose(board, day) {
			const mover = moverOf(board);
			const [urgent] = [mover, opponentOf(mover)].flatMap(colour => readyThreats(board, colour));
			const routine = plan
				? planMove(plan, board)
				: urgent === undefined
					? undefined
					: columnOf(urgent);
			if (routine !== undefined && random() >= slipChance)
				return {column: routine, seconds: seconds.glance};
			plan = undefined;
			const remembered = recall(board, day);
			if (remembered !== undefined) return {column: remembered, seconds: seconds.recall};
			return {column: (await search(board)) ?? (await guess(board)), seconds: seconds.search};
		},
		dropPlan(): void {
			plan = undefined;
		},
	};
}
