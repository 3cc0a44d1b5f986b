import type {GameRecord, Moves} from '../rules/game.js';
import type {LevelName} from '../rules/players.js';

/** One score a column, from the mover's view; null for a full column. */
export type ColumnScores = readonly (number | null)[];

/** What a search has to say of a column whose result it could not prove. */
export type Guess = {
	/** This much is proved: neither side can force a win within so many of its own moves. */
	readonly sight: number;
	/** How good the column looks for the mover, from -1 to 1. */
	readonly leaning: number;
	/** From thinking on: how many moves ahead the leaning looked, and how play might go, from this column. */
	readonly outlook?: {readonly depth: number; readonly line: Moves};
};

/** A number is an exact score. */
export type Assessment = number | Guess;

/** One assessment a column; null for a full column. */
export type Assessments = readonly (Assessment | null)[];

export type Request = {
	/** Aborting stops the search and rejects the promise. */
	readonly signal?: AbortSignal | undefined;
};

/**
 * A review asks about every move of a game, and so must be `quick`. The last two think on, for seconds
 * or for minutes, and give way to every other question.
 */
export type Effort = 'quick' | 'full' | 'long' | 'longest';

export function thinksOn(effort: Effort): boolean {
	return effort === 'long' || effort === 'longest';
}

export type AssessRequest = Request & {
	/** By default, `full`. */
	readonly effort?: Effort | undefined;
	/** Hears of each column as soon as anything is known, and again until its score is exact. */
	readonly onAssessment?: ((column: number, assessment: Assessment) => void) | undefined;
};

export type MoveRequest = Request & {
	readonly level: LevelName;
	/** The same seed, level and game always give the same column. */
	readonly seed: number;
};

/** Every method takes a legal, unfinished game. */
export type Engine = {
	/** Exact, however long that takes. */
	score(game: GameRecord, request?: Request): Promise<number>;
	/** Exact, however long that takes. */
	scoreColumns(game: GameRecord, request?: Request): Promise<ColumnScores>;
	/** Soon done, and exact where it can be. */
	assessColumns(game: GameRecord, request?: AssessRequest): Promise<Assessments>;
	chooseMove(game: GameRecord, request: MoveRequest): Promise<number>;
};
