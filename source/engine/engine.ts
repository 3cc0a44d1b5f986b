import type {Moves} from '../rules/game.js';
import type {LevelName} from '../rules/players.js';

/** One score a column, from the mover's view; null for a full column. */
export type ColumnScores = readonly (number | null)[];

export type Request = {
	/** Aborting stops the search and rejects the promise. */
	readonly signal?: AbortSignal | undefined;
};

export type ColumnsRequest = Request & {
	/** Called for each playable column as soon as its score is known. */
	readonly onScore?: ((column: number, score: number) => void) | undefined;
};

export type MoveRequest = Request & {
	readonly level: LevelName;
	/** The same seed, level and moves always give the same column. */
	readonly seed: number;
};

/** Every method takes the moves of a legal, unfinished game. */
export type Engine = {
	score(moves: Moves, request?: Request): Promise<number>;
	scoreColumns(moves: Moves, request?: ColumnsRequest): Promise<ColumnScores>;
	chooseMove(moves: Moves, request: MoveRequest): Promise<number>;
};
