// The library's types. The build copies this file, so it imports nothing.

export type Colour = 'red' | 'yellow';
export type Level = 'beginner' | 'casual' | 'club' | 'strong' | 'expert' | 'master' | 'perfect';

/** A board that is too big to solve has these in place of some scores. */
export type Guess = {
	/** Neither side can force a win within so many of its own turns. */
	readonly sight: number;
	/** How good the column looks, from -1 to 1. */
	readonly leaning: number;
};
/** One entry a column, for the player who is to move. A full column has null. */
export type Scores = readonly (number | Guess | null)[];

export type Options = {
	/** Columns and rows, such as `'8x7'`. */
	readonly board?: string | undefined;
	/** Discs in a row to win. */
	readonly connect?: number | undefined;
	/** Who started the game. */
	readonly first?: Colour | undefined;
	/** The game's columns count from 0. Those in the result still count from 1. */
	readonly zeroBased?: boolean | undefined;
	/** Aborting stops the search, and rejects with the signal's reason. */
	readonly signal?: AbortSignal | undefined;
};

export type MoveOptions = Options & {
	/** By default, the strongest that the board has. */
	readonly level?: Level | undefined;
	/** The same seed, level and game always give the same column. */
	readonly seed?: number | undefined;
};

type Played = {
	readonly moves: string;
	/** Left out, with `connect`, on the usual board. */
	readonly board?: string;
	readonly connect?: number;
	readonly first: Colour;
	readonly result: Colour | 'draw' | 'open';
};

export type Analysis = Played & {
	readonly scores: Scores;
	/** The holes that would complete a line. The bottom left one is `a1`. */
	readonly threats: Readonly<Record<Colour, readonly string[]>>;
};

export type Ending = {
	readonly kind: string;
	readonly cells: readonly string[];
	/** A sentence for people. */
	readonly text: string;
};
export type Reason = Ending & {readonly line: string};

export type Ply = {
	readonly column: number;
	/** From before the move. Null for a disc that came with a drawing. */
	readonly scores: Scores | null;
	/** The move is proved to have thrown away a win or a draw. */
	readonly mistake: boolean;
	readonly reason: Reason | null;
};

export type Review = Played & {
	/** The loser's last mistake, counted from 1. */
	readonly decisive: number | null;
	readonly plies: readonly Ply[];
	readonly ending: Ending | null;
};

/** The result of perfect play, for the player to move: above 0 is a win, and below 0 a loss. */
export function solve(game: string, options?: Options): Promise<number>;
/** What `connect-four analyse --json` prints. */
export function analyse(game: string, options?: Options): Promise<Analysis>;
/** What `connect-four review --json` prints. */
export function review(game: string, options?: Options): Promise<Review>;
/** The column that the computer would play, counted from 1. */
export function chooseMove(game: string, options?: MoveOptions): Promise<number>;
