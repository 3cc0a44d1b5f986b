import {centreFirst} from '../rules/board.js';
import {
	type Game,
	gameOf,
	legalColumns,
	type Moves,
	moverOf,
	newGame,
	type Start,
} from '../rules/game.js';
import {
	type BotSeat,
	type Colour,
	colours,
	isBot,
	type LevelName,
	opponentOf,
	type Player,
} from '../rules/players.js';
import {type Forfeit, outcomeOf} from './ending.js';
import {headStartOn} from './head-start.js';
import type {Names} from './names.js';

export type Seats = Readonly<Record<Colour, Player>>;
export type Score = Readonly<Record<Colour | 'draw', number>>;

/** What sets a game apart in the record: hints, an undo, a given position, or extra help. */
export const aids = ['hints', 'undo', 'position', 'extra-help'] as const;
export type Aid = (typeof aids)[number];

/** What holds for every game of a match. */
export type Terms = {
	readonly seats: Seats;
	readonly names?: Names | undefined;
	/** The wins that end the match. Without it, the match goes on for ever. */
	readonly firstTo?: number | undefined;
	/** The side that is asked "Are you sure?" before a move that throws the game away. */
	readonly extraHelp?: Colour | undefined;
	/** The side that starts every game. Without it, they take turns to. */
	readonly starter?: Colour | undefined;
	/** The starter's games open with a few discs down, in a position that they can win. */
	readonly headStart?: boolean | undefined;
};

/** All that it takes to carry on with a match another day. */
export type Snapshot = Terms & {
	/** The games before this one. This game's result is derived, so it can never count twice. */
	readonly earlier: Score;
	readonly game: Game;
	/** So many of the first moves are an order that we made up, to reach a given board. */
	readonly setUp?: number | undefined;
	/** So many of the first moves, `setUp` among them, came with the position: no player chose them. */
	readonly given?: number | undefined;
	readonly forfeit?: Forfeit | undefined;
	/** What redo would play, next move first. */
	readonly undone: Moves;
	readonly aids: readonly Aid[];
};

/** A board, and as much as is known of how it came about. */
export type Position = Pick<Snapshot, 'game' | 'setUp'>;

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
	const fresh = {seats, earlier, game, undone: [], aids: []};
	const given = game.moves.length;
	return given > 0 ? {...fresh, given, aids: ['position']} : fresh;
}

export function withAids<Played extends Snapshot>(played: Played, more: readonly Aid[]): Played {
	const added = [...new Set(more)].filter(aid => !played.aids.includes(aid));
	return added.length > 0 ? {...played, aids: [...played.aids, ...added]} : played;
}

/** Where a cursor starts: the open column nearest the centre. */
export function startingColumn(game: Game): number {
	const [order, legal] = [centreFirst(game.rules.columns), legalColumns(game)];
	return order.find(column => legal.includes(column)) ?? order[0] ?? 0;
}

export function termsOf({seats, names, firstTo, extraHelp, starter, headStart}: Terms): Terms {
	const handicaps = {
		...(extraHelp && {extraHelp}),
		...(starter && {starter}),
		...(headStart && {headStart}),
	};
	return {seats, ...(names && {names}), ...(firstTo && {firstTo}), ...handicaps};
}

export function matchFrom(snapshot: Snapshot): Match {
	const {earlier, game, setUp, given, forfeit, undone, aids} = snapshot;
	const start = startingColumn(game);
	const cursors = {red: start, yellow: start};
	const played = {earlier, game, setUp, given, forfeit, undone, aids};
	const match = {...termsOf(snapshot), ...played, cursors, gameId: 0, revision: 0};
	// Not being asked is help too, so it counts from the start of each game.
	return withAids(match, snapshot.extraHelp ? ['extra-help'] : []);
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

/** Who has won enough games to end the match. */
export function matchWinnerOf(snapshot: Snapshot): Colour | undefined {
	const score = scoreOf(snapshot);
	return colours.find(colour => score[colour] >= (snapshot.firstTo ?? Number.POSITIVE_INFINITY));
}

/** Whether a new match would cost a score that is still being played for. */
export function hasScoreAtStake(snapshot: Snapshot): boolean {
	const {red, yellow, draw} = scoreOf(snapshot);
	return red + yellow + draw > 0 && !matchWinnerOf(snapshot);
}

export function gameNumberOf({earlier}: Snapshot): number {
	return earlier.red + earlier.yellow + earlier.draw + 1;
}

export function humansOf(seats: Seats): Colour[] {
	return colours.filter(colour => seats[colour] === 'human');
}

/** The one human, if they play the computer. */
export function soloistOf(seats: Seats): Colour | undefined {
	const [human, another] = humansOf(seats);
	return another ? undefined : human;
}

export function botsOf(seats: Seats): BotSeat[] {
	return colours.map(colour => seats[colour]).filter(isBot);
}

/** The level or the bot that is to move, if it is no human's turn. */
export function computerToMove(match: Match): LevelName | BotSeat | undefined {
	const turn = turnOf(match);
	const player = turn && match.seats[turn];
	return player === 'human' ? undefined : player;
}

/** The board that a match's nth game opens on. `first` starts, unless the terms say otherwise. */
export function openingOf(terms: Terms, {rules, first}: Start, gameNumber: number = 1): Snapshot {
	const moves = terms.headStart ? headStartOn(rules, gameNumber) : [];
	const game = gameOf(moves, {rules, first: terms.starter ?? first});
	return {
		...freshSnapshot(terms.seats, game),
		...termsOf(terms),
		...(terms.headStart && {setUp: moves.length}),
	};
}

/** A new match keeps the terms, and starts with whoever started this one's first game. */
function restart(snapshot: Snapshot): Snapshot {
	const {rules, first} = snapshot.game;
	return openingOf(snapshot, {
		rules,
		first: gameNumberOf(snapshot) % 2 === 1 ? first : opponentOf(first),
	});
}

/** What follows a finished game: the other side starts, and a match that is won begins again. */
export function nextGame(finished: Snapshot): Snapshot {
	if (matchWinnerOf(finished)) return restart(finished);
	const {rules, first} = finished.game;
	const next = openingOf(finished, {rules, first: opponentOf(first)}, gameNumberOf(finished) + 1);
	return {...next, earlier: scoreOf(finished)};
}

/** The discs of a head start are on the board before anyone has played. */
function discsAtStart({headStart, setUp = 0}: Snapshot): number {
	return headStart ? setUp : 0;
}

export function hasBegun(snapshot: Snapshot): boolean {
	const {game, undone, forfeit} = snapshot;
	return game.moves.length + undone.length > discsAtStart(snapshot) || forfeit !== undefined;
}

/** No player's disc is on the board, and each side has had one turn at most: little can be lost. */
export function isNewGame(snapshot: Snapshot): boolean {
	const {game, undone, seats} = snapshot;
	const start = discsAtStart(snapshot);
	const isComputers = game.moves.every(
		(_, discs) => discs < start || seats[moverOf(game, discs)] !== 'human',
	);
	return isComputers && game.moves.length + undone.length - start <= colours.length;
}
