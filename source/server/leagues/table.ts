import type {Tally} from '../../match/history.js';
import {colours} from '../../rules/players.js';
import type {Fixture} from './league.js';

export type Standing = Tally & {
	readonly id: string;
	readonly place: number;
	readonly points: number;
};

function tallyOf(id: string, fixtures: readonly Fixture[]): Tally & {points: number} {
	const tally = {won: 0, drawn: 0, lost: 0};
	for (const {result, ...players} of fixtures) {
		const colour = colours.find(each => players[each] === id);
		if (!colour || !result) continue;
		tally[result.outcome === colour ? 'won' : result.outcome === 'draw' ? 'drawn' : 'lost']++;
	}

	return {...tally, points: 2 * tally.won + tally.drawn};
}

/** Groups that share a place, the best first. Those who tie are ranked again by their games with each other. */
function rank(ids: readonly string[], fixtures: readonly Fixture[]): (readonly string[])[] {
	const among = fixtures.filter(({red, yellow}) => ids.includes(red) && ids.includes(yellow));
	const points = ids.map(id => tallyOf(id, among).points);
	const levels = [...new Set(points)].sort((a, b) => b - a);
	if (levels.length === 1) return [ids];
	return levels.flatMap(level =>
		rank(
			ids.filter((_, index) => points[index] === level),
			among,
		),
	);
}

export function tableOf(ids: readonly string[], fixtures: readonly Fixture[]): Standing[] {
	const groups = rank(ids, fixtures);
	return groups.flatMap((group, index) => {
		const place = groups.slice(0, index).flat().length + 1;
		return group.map(id => ({id, place, ...tallyOf(id, fixtures)}));
	});
}
