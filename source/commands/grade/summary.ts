// Figures that the page and the JSON share.
import type {Conduct} from '../../bots/bot.js';
import {type Grade, type MoveTally, noMoves} from '../../bots/grade.js';
import {formatMoves} from '../../notation/moves.js';
import {rulesAsJson} from '../../notation/rules-name.js';
import type {Game} from '../../rules/game.js';
import {standardRules} from '../../rules/rules.js';

export function allMoves({moves}: Grade): MoveTally {
	return [...moves.values()].reduce(
		(sum, {asked, kept, best, random}) => ({
			asked: sum.asked + asked,
			kept: sum.kept + kept,
			best: sum.best + best,
			random: sum.random + random,
		}),
		noMoves,
	);
}

/** In seconds. One is null until there has been such a move. */
export type Times = Readonly<Record<'median' | 'slowest' | 'first' | 'total', number | null>>;

export function timesOf({times, firstMoveTime}: Conduct): Times {
	const sorted = times.toSorted((a, b) => a - b);
	const inSeconds = (time: number | undefined): number | null =>
		time === undefined ? null : Math.round(time * 1000) / 1e6;
	return {
		median: inSeconds(sorted[Math.floor(sorted.length / 2)]),
		slowest: inSeconds(sorted.at(-1)),
		first: inSeconds(firstMoveTime),
		total: inSeconds(times.reduce((sum, time) => sum + time, firstMoveTime ?? 0)),
	};
}

/** It shows what each column is worth on that board. */
export function commandToOpen({rules, moves}: Game): string {
	const {board, connect = standardRules.connect} = rulesAsJson(rules);
	return [
		'connect-four analyse',
		formatMoves(moves),
		board && `--board ${board}`,
		connect !== standardRules.connect && `--connect ${connect}`,
	]
		.filter(Boolean)
		.join(' ');
}
