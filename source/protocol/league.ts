// A league as anyone may see it.

import {describeEnding, type Ending} from '../match/ending.js';
import type {Tally} from '../match/history.js';
import type {Colour} from '../rules/players.js';
import type {Rules} from '../rules/rules.js';

export type LeagueRow = Readonly<Tally> & {
	readonly place: number;
	readonly name: string;
	readonly played: number;
	readonly points: number;
};

export type LeagueGame = Readonly<Record<Colour, string>> & {
	/** `none` if both players had been removed. */
	readonly result: Colour | 'draw' | 'none';
	readonly reason: Ending['reason'];
	readonly moves: string;
	readonly playedAt: string;
};

export type LeagueView = {
	readonly title: string;
	readonly rules: Rules;
	readonly startedAt: string;
	readonly endedAt: string | undefined;
	readonly table: readonly LeagueRow[];
	/** Those that are over, the latest first. */
	readonly games: readonly LeagueGame[];
	readonly gamesInAll: number;
};

/** "3 of 12 games played". */
export function describeProgress({endedAt, games, gamesInAll}: LeagueView): string {
	if (games.length === gamesInAll) return 'final table';
	return `${endedAt ? 'ended with ' : ''}${games.length} of ${gamesInAll} games played`;
}

/** "ann v bob: bob resigned". */
export function describeLeagueGame({result, reason, ...names}: LeagueGame): string {
	const pair = `${names.red} v ${names.yellow}`;
	if (result === 'none') return `${pair}: not played`;
	if (result === 'draw' || reason === 'draw') return `${pair}: a draw`;
	return `${pair}: ${describeEnding({winner: result, reason}, names)}`;
}
