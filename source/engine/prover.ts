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
/** These name the kinds of mistake. In all but a sequence, the prover makes choices of its own. */
export type ReasonMethod = (typeof winningMethods)[number] | 'drawing-follow-up';
/** These leave nothing unsaid: a plan holds for every move that the rule allows. */
export type TaughtMethod = 'sequence' | 'plan' | 'drawing-plan' | 'short-trap';
/** For each result, the easiest first. */
export const taughtMethods: Readonly<Record<'win' | 'draw', readonly TaughtMethod[]>> = {
	win: ['sequence', 'plan', 'short-trap'],
	draw: ['drawing-plan'],
};
export type Method = ReasonMethod | TaughtMethod;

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

/** What the rule must be told about a plan. The key column is one to keep out of. */
export type Terms = {readonly key?: number | undefined; readonly pair?: Pair | undefined};

export type Plan = Terms & {
	/** The attacker's moves up to the one that sets up the plan. All but the last force a block. */
	readonly lead: Moves;
};

export type Proof = Plan & {
	readonly method: Method;
	/** Both sides' moves against the longest defence, from the first to the end of the game. */
	readonly line: Moves;
	/** Every cell where the win can come, if the defender never loses at once without need. */
	readonly finishes: readonly number[];
	readonly choices: Choices;
};

export type Prover = {
	/** Takes a legal, unfinished game. Null means only that no proof was found. */
	prove(game: GameRecord, claim: Claim, request?: Request): Promise<Proof | null>;
};

export type ProvingEngine = Engine & Prover;
