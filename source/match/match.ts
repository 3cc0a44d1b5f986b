import {centreColumn} from '../rules/board.js';
import {type Game, type Moves, moverOf, newGame} from '../rules/game.js';
import {type Colour, colours, type LevelName, opponentOf, type Player} from '../rules/players.js';
import {type Forfeit, outcomeOf} from './ending.js';

export type Seats = Readonly<Record<Colour, Player>>;
export type Score = Readonly<Record<Colour | 'draw', number>>;

/** What sets a game apart in the record: hints, an undo, or starting from a given position. */
export const aids = ['hints', 'undo', 'position'] as const;
export type Aid = (typeof aids)[number];

/** All that it takes to carry on with a match another day. */
export type Snapshot = {
	readonly seats: Seats;
	/** The games before this one. This game's result is derived, so it can never count twice. */
	readonly earlier: Score;
	readonly game: Game;
	readonly forfeit?: Forfeit | undefined;
	/** What redo would play, next move first. */
	readonly undone: Moves;
	readonly aids: readonly Aid[];
};

export type Match = Snapshot & {
	readonly cursors: Readonly<Record<Colour, number>>;
	/** Rises with each game put on the table. */
	readonly gameId: number;
	/** Rises whenever the position changes, so that an answer to an older one can be refused. */
	readonly revision: number;
};

export const twoHumans: Seats = {red: 'human', yellow: 'human'};

export function freshSnapshot(seats: Seats, game: Game = newGame()): Snapshot {
	const earlier = {red: 0, yellow: 0, draw: 0};
	return {seats, earlier, game, undone: [], aids: game.moves.length > 0 ? ['position'] : []};
}

export function matchFrom({seats, earlier, game, forfeit, undone, aids}: Snapshot): Match {
	const cursors = {red: centreColumn, yellow: centreColumn};
	return {seats, earlier, game, forfeit, undone, aids, cursors, gameId: 0, revision: 0};
}

/** Whose turn it is, or undefined once the game is over. */
export function turnOf(match: Snapshot): Colour | undefined {
	return outcomeOf(match) === 'open' ? moverOf(match.game) : undefined;
}

export function scoreOf(match: Snapshot): Score {
	const outcome = outcomeOf(match);
	const {earlier} = match;
	return outcome === 'open' ? earlier : {...earlier, [outcome]: earlier[outcome] + 1};
}

export function gameNumberOf({earlier}: Snapshot): number {
	return earlier.red + earlier.yellow + earlier.draw + 1;
}

export function humansOf(seats: Seats): Colour[] {
	return colours.filter(colour => seats[colour] === 'human');
}

/** The level that is to move, if it is the computer's turn. */
export function computerToMove(match: Match): LevelName | undefined {
	const turn = turnOf(match);
	const player = turn && match.seats[turn];
	return player === 'human' ? undefined : player;
}

/** A new match keeps the seats, and starts with whoever started this one's first game. */
export function restart(snapshot: Snapshot): Snapshot {
	const {first} = snapshot.game;
	const opener = gameNumberOf(snapshot) % 2 === 1 ? first : opponentOf(first);
	return freshSnapshot(snapshot.seats, newGame(opener));
}
