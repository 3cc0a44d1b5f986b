// Two bots against each other.

import {gamesIn, type Tally} from '../match/history.js';
import type {Game} from '../rules/game.js';
import type {Bot} from './bot.js';
import type {Grading} from './grade.js';
import {playPairing, type Terms} from './pairing.js';
import {chanceOfSplit} from './statistics.js';

/** The first bot's results, game by game and opening by opening. Filled in as the games end. */
export type Contest = {readonly games: Tally; readonly openings: Tally};

const points: Readonly<Tally> = {won: 1, drawn: 0, lost: -1};

export function newContest(): Contest {
	return {games: {won: 0, drawn: 0, lost: 0}, openings: {won: 0, drawn: 0, lost: 0}};
}

export async function playContest(
	[one, other]: readonly [Bot, Bot],
	contest: Contest,
	terms: Terms,
	onProgress: Grading['onProgress'],
): Promise<void> {
	let before: {opening: Game; result: keyof Tally} | undefined;
	for await (const played of playPairing(one, other, terms)) {
		contest.games[played.result]++;
		if (before?.opening === played.opening) {
			const lead = points[before.result] + points[played.result];
			contest.openings[lead > 0 ? 'won' : lead < 0 ? 'lost' : 'drawn']++;
		}

		before = played;
		onProgress('Games', gamesIn(contest.games), terms.games);
	}
}

/** The two games of one opening are not independent, so it is openings that are counted. */
export function significanceOf({openings}: Contest): {p: number; significant: boolean} {
	const p = chanceOfSplit(openings.won, openings.lost);
	return {p, significant: p < 0.05};
}
