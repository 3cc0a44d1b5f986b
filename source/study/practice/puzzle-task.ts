// A puzzle as it is put to a player, whether it comes from the set or from their own games.

import type {Reason} from '../../coach/reason.js';
import {sentences} from '../../coach/voice.js';
import {type Game, moverOf} from '../../rules/game.js';
import {colourNames, opponentOf} from '../../rules/players.js';
import {shorten} from '../../text/fit.js';
import {count} from '../../text/words.js';
import type {ExerciseTask} from '../programme.js';
import type {Day} from '../progress/days.js';
import {type PuzzleResult, ratingOf} from '../progress/progress.js';
import {hasDay, streakOn} from '../progress/streak.js';
import {exerciseOf, type Puzzle} from '../puzzles/puzzle.js';
import {topicTitles} from '../puzzles/topics.js';
import type {Services} from '../services.js';
import {isOver} from '../trial.js';

export type OwnMistake = {
	readonly reason: Reason;
	/** What `--mine` knows it by. One that comes back in training has none. */
	readonly fingerprint?: string | undefined;
	/** Its card, unless it may have been the mistake of someone else at the keyboard. */
	readonly cardId?: string | undefined;
	/** Who made the move, where two people shared the keyboard. */
	readonly player?: string | undefined;
	readonly setUp?: number | undefined;
};

const about: string =
	'Your rating goes up when you solve a puzzle at the first try. It goes down if you play a wrong ' +
	'move, or give up. After a clue, the puzzle does not change your rating.';

const aims = {win: 'win', draw: 'not lose', loss: 'last longer'} as const;

function goalOf(board: Game, aim: string): string {
	return `${colourNames[moverOf(board)]} to move and ${aim}`;
}

/** `day` is for the daily puzzle. */
export function puzzleTask({progress, today}: Services, puzzle: Puzzle, day?: Day): ExerciseTask {
	const {id, difficulty, topics} = puzzle;
	const exercise = exerciseOf(puzzle);
	const goal = goalOf(exercise.board, aims[puzzle.goal === 'win' ? 'win' : 'draw']);
	const title = `${day ? 'Daily puzzle' : 'Puzzle'} ${id}`;
	const rating = (): number => ratingOf(progress.getState());
	let hasFailed: boolean = false;
	let change: number = 0;

	function record(result: PuzzleResult): void {
		if (hasFailed) return;
		hasFailed = result === 'failed';
		const before = rating();
		progress.dispatch({type: 'puzzle', id, difficulty, result});
		change += rating() - before;
	}

	/** Before 04:00 it counts for the evening before. If that has had its puzzle, it counts for its own date. */
	function noteDaily(date: Day): void {
		const isAhead = date > today() && hasDay(progress.getState().streaks, today());
		progress.dispatch({type: 'daily', day: isAhead ? date : today()});
	}

	return {
		...{kind: 'exercise', title, note: title, goal, about, game: {}},
		exercise: {...exercise, prompt: sentences(goal)},
		onChange(trial): void {
			const {status} = trial;
			// Until then, the same puzzle is set again after quitting.
			if (isOver(trial)) progress.dispatch({type: 'closed', id});
			if (status !== 'asking') record(status === 'solved' ? 'solved' : 'failed');
			if (status === 'solved' && day) noteDaily(day);
		},
		onClue: (): void => record('nudged'),
		costOfHelp: help =>
			help === 'answer' && !hasFailed
				? 'The puzzle will count as failed, and your rating may go down.'
				: undefined,
		describeEnd(): string[] {
			const days = day ? streakOn(progress.getState().streaks, today()) : 0;
			const titles = topics.map(topic => topicTitles[topic]);
			const moved = change === 0 ? ', as before' : ` (${change > 0 ? '+' : ''}${change})`;
			return [
				`${titles.length > 1 ? 'Topics' : 'Topic'}: ${titles.join('; ').toLowerCase()}.`,
				`Your rating is ${rating()}${moved}.`,
				...(days > 0 ? [`That is ${count(days, 'day')} in a row.`] : []),
			];
		},
	};
}

/** Only a win that the coach can show is asked for as a win. */
function aimOf({kind, ply}: Reason): string {
	if (kind === 'missed-win') return 'win at once';
	if (kind === 'missed-block') return `block ${colourNames[opponentOf(ply.mover)]}`;
	return ply.before === 'win' && !kind.startsWith('missed-')
		? 'stay on course to win'
		: aims[ply.before ?? 'loss'];
}

export function mistakeTask({progress}: Services, mistake: OwnMistake): ExerciseTask {
	const {reason, fingerprint, cardId, player, setUp} = mistake;
	const {board, ply, better} = reason;
	const goal = goalOf(board, aimOf(reason));
	const move = board.moves.length + 1;
	const title = player ? `Move ${move}, by ${shorten(player, 12)}` : `Your game, move ${move}`;
	const prompt = `${goal}. ${player ?? 'You'} played column ${ply.column + 1}. Find a better move.`;
	return {
		...{kind: 'exercise', title, note: title, goal, about, game: {setUp}},
		exercise: {board, prompt, answers: better},
		onChange(trial): void {
			const hasFailed = trial.status === 'wrong' || trial.status === 'shown';
			if (isOver(trial) && fingerprint) progress.dispatch({type: 'practised', fingerprint});
			if (hasFailed && cardId) progress.dispatch({type: 'wanted', id: cardId});
		},
	};
}
