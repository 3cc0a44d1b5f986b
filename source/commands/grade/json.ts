// What `grade --json` prints.

import type {Bot} from '../../bots/bot.js';
import {type Contest, significanceOf} from '../../bots/contest.js';
import {type Grade, type MoveTally, noMoves} from '../../bots/grade.js';
import {worstOf} from '../../bots/habits.js';
import {phases} from '../../bots/positions.js';
import {estimateOf} from '../../bots/statistics.js';
import {verdictOn} from '../../bots/verdict.js';
import {formatMoves} from '../../notation/moves.js';
import {rulesAsJson} from '../../notation/rules-name.js';
import type {Game} from '../../rules/game.js';
import type {Rules} from '../../rules/rules.js';
import {reasonAsJson} from '../review/json.js';
import {allMoves, commandToOpen, timesOf} from './summary.js';

function boardAsJson(game: Game): object {
	return {moves: formatMoves(game.moves), ...rulesAsJson(game.rules), command: commandToOpen(game)};
}

function botAsJson({name, conduct}: Bot): object {
	return {
		bot: name,
		seconds: timesOf(conduct),
		forfeits: conduct.forfeitCounts,
		forfeited: conduct.forfeits.map(({reason, detail, game, lastWords}) => ({
			reason,
			text: detail,
			...boardAsJson(game),
			printed: lastWords,
		})),
	};
}

const countsOf = ({asked, kept, best}: MoveTally): object => ({asked, kept, best});

export function gradeAsJson(bot: Bot, grade: Grade): object {
	return {
		...rulesAsJson(grade.rules),
		moves: countsOf(allMoves(grade)),
		phases: phases.map(phase => {
			const tally = grade.moves.get(phase) ?? noMoves;
			return {phase, ...countsOf(tally), random: Math.round(tally.random * 10) / 10};
		}),
		unsolved: grade.unsolved,
		games: [...grade.games].map(([level, tally]) => ({level, ...tally, ...estimateOf(tally)})),
		verdict: verdictOn(grade.games) ?? null,
		habits: [...grade.habits]
			.map(([kind, {count}]) => ({kind, count}))
			.sort((a, b) => b.count - a.count || a.kind.localeCompare(b.kind)),
		worst: worstOf(grade.habits).map(reason => ({
			...boardAsJson(reason.board),
			column: reason.ply.column + 1,
			scores: reason.ply.scores,
			reason: reasonAsJson(reason),
		})),
		...botAsJson(bot),
	};
}

export function contestAsJson(
	[one, other]: readonly [Bot, Bot],
	contest: Contest,
	rules: Rules,
): object {
	return {
		...rulesAsJson(rules),
		games: {...contest.games, ...estimateOf(contest.games)},
		openings: contest.openings,
		...significanceOf(contest),
		...botAsJson(one),
		against: botAsJson(other),
	};
}
