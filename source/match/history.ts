import {nameIfOther} from '../notation/rules-name.js';
import {
	type Colour,
	colours,
	isBot,
	type LevelName,
	levelNames,
	opponentOf,
} from '../rules/players.js';
import type {Rules} from '../rules/rules.js';
import {describeEnding, endingOf, outcomeOf} from './ending.js';
import {botsOf, humansOf, type Snapshot} from './match.js';
import {nameOf} from './names.js';
import {namesOf} from './viewer.js';

export type PastGame = Snapshot & {
	readonly id: string;
	readonly playedAt: Date;
	/** Only for a game against someone at another terminal: the colour that was one's own. */
	readonly ownColour?: Colour | undefined;
};

/** One person's games, or one keyboard's. */
export type History = {
	/** The game that was saved last, finished or not, even if its board is empty. */
	readonly lastGame: () => PastGame | undefined;
	/** Those that have begun, newest first. Each is read only when it is reached. */
	readonly pastGames: () => Iterable<PastGame>;
	/** Counts a hint against a game, even if it is being played somewhere else. */
	readonly countHint: (game: PastGame) => void;
};

/** The way back from a new game that was started by mistake. */
export type LastGame = {
	/** False if it would take reading the history to know. */
	readonly hasLastGame: () => boolean;
	/** Puts the last game on the table, and forgets the new one. False if it cannot. */
	readonly bringBack: () => boolean;
};

export type Tally = {won: number; drawn: number; lost: number};

/** One human's results against a level, on one board. Games with any aid are counted apart. */
export type LevelRecord = {
	readonly rules: Rules;
	readonly level: LevelName;
	readonly unaided: Tally;
	readonly aided: Tally;
};

type Duel = {readonly level: LevelName; readonly result: keyof Tally | undefined};

/** The game as its human saw it, if it was one human against the computer. */
function duelOf(snapshot: Snapshot): Duel | undefined {
	const {seats} = snapshot;
	const outcome = outcomeOf(snapshot);
	const [human] = humansOf(seats);
	const level = human && seats[opponentOf(human)];
	if (!level || level === 'human' || isBot(level)) return undefined;
	if (outcome === 'open') return {level, result: undefined};
	if (outcome === 'draw') return {level, result: 'drawn'};
	return {level, result: outcome === human ? 'won' : 'lost'};
}

/** The record against each level that has been played to a finish: board by board, weakest first. */
export function recordsOf(games: readonly Snapshot[]): LevelRecord[] {
	const records = new Map<string, LevelRecord>();
	for (const game of games) {
		const {level, result} = duelOf(game) ?? {};
		if (!level || !result) continue;
		const none = {won: 0, drawn: 0, lost: 0};
		const {rules} = game.game;
		// The standard board has no name, and so sorts first.
		const key = `${nameIfOther(rules) ?? ''} ${levelNames.indexOf(level)}`;
		const record = records.get(key) ?? {rules, level, unaided: {...none}, aided: {...none}};
		(game.aids.length > 0 ? record.aided : record.unaided)[result] += 1;
		records.set(key, record);
	}

	return [...records.keys()].sort().flatMap(key => records.get(key) ?? []);
}

/** "club", "club on 8x7". */
export function describeLevel({level, rules}: LevelRecord): string {
	const board = nameIfOther(rules);
	return board ? `${level} on ${board}` : level;
}

export function gamesIn({won, drawn, lost}: Tally): number {
	return won + drawn + lost;
}

export function describeTally({won, drawn, lost}: Tally): string {
	return `${won}-${drawn}-${lost}`;
}

export function describeOpponent(snapshot: Snapshot): string {
	const {seats, names} = snapshot;
	if (names?.red || names?.yellow || botsOf(seats).length > 0) {
		return colours.map(colour => nameOf(colour, namesOf(snapshot))).join(' v ');
	}

	return (
		duelOf(snapshot)?.level ??
		(seats.red === 'human' ? 'a friend' : `${seats.red} v ${seats.yellow}`)
	);
}

export function describeResult(snapshot: Snapshot): string {
	const result = duelOf(snapshot)?.result;
	if (result === 'won' || result === 'lost') return `You ${result}`;
	return describeEnding(endingOf(snapshot), snapshot.names);
}
