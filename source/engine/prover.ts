// Proofs that a person can follow. docs/maintainers/coach.md defines each method.
import type {GameRecord, Moves} from '../rules/game.js';
import type {Engine, Request} from './engine.js';

/** The ways to prove a win, simplest first. */
export const winningMethods = [
	'sequence',
	'follow-up',
	'trap',
	'forced-follow-up',
	'paired-follow-up',
	'prepared-follow-up',
] as const;
export type Method = (typeof winningMethods)[number] | 'drawing-follow-up';

/** That the player to move wins, or at least draws, by the first of `methods` that works. */
export type Claim = {
	readonly methods: readonly Method[];
	/** The moves that it may start with; by default, any. */
	readonly columns?: readonly number[] | undefined;
};

/** The moves of a plan that follow-up's rule does not give. `plannedMove` reads them. */
export type Choices = ReadonlyMap<string, number>;

/** Two cells where a disc would land. Whichever the defender takes, the attacker takes the other. */
export type Pair = readonly [number, number];

export type Proof = {
	readonly method: Method;
	/** Both sides' moves against the longest defence, from the first to the end of the game. */
	readonly line: Moves;
	/** The attacker's moves up to the one that sets up the plan. All but the last force a block. */
	readonly lead: Moves;
	readonly pair: Pair | undefined;
	/** Every cell where the win can come, if the defender never loses at once without need. */
	readonly finishes: readonly number[];
	readonly choices: Choices;
};

export type Prover = {
	/** Takes a legal, unfinished game. Null means only that no proof was found. */
	prove(game: GameRecord, claim: Claim, request?: Request): Promise<Proof | null>;
};

export type ProvingEngine = Engine & Prover;
