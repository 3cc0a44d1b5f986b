import {count} from '../../text/words.js';
import {type Progress, type PuzzleResult, ratingOf} from '../progress/progress.js';
import type {ProgressStore} from '../progress/progress-store.js';
import {streakOn} from '../progress/streak.js';
import {topicTitles} from '../puzzles/topics.js';
import type {Trial} from '../trial.js';
import type {Assignment} from './assignment.js';

/** One go at an assignment. Each result is recorded as it comes, so quitting takes none back. */
export type Attempt = {
	/** Call this whenever a move has been judged, or the answer shown. */
	readonly onChange: (trial: Trial) => void;
	readonly onNudge: () => void;
	/** What the player would lose by taking this help now, if anything. They are asked first. */
	readonly costOfHelp?: (help: 'nudge' | 'answer') => string | undefined;
	/** What it did to the rating and the streak, and its topics, which would give the answer away. */
	readonly describeEnd: () => string[];
};

export function startAttempt({source}: Assignment, store: ProgressStore): Attempt {
	let hasFailed: boolean = false;
	let change: number = 0;

	function record(result: PuzzleResult): void {
		if (hasFailed) return;
		hasFailed = result === 'failed';
		if (source.kind === 'mine') {
			if (hasFailed && source.cardId) store.dispatch({type: 'wanted', id: source.cardId});
			return;
		}

		const before: Progress = store.getState();
		const {id, difficulty} = source.puzzle;
		store.dispatch({type: 'puzzle', id, difficulty, result});
		change += ratingOf(store.getState()) - ratingOf(before);
	}

	/** Until then, the same puzzle is set again after quitting. */
	function close(): void {
		if (source.kind === 'set') store.dispatch({type: 'closed', id: source.puzzle.id});
		else if (source.fingerprint)
			store.dispatch({type: 'practised', fingerprint: source.fingerprint});
	}

	return {
		onChange({status}: Trial): void {
			if (status === 'solved' || status === 'shown') close();
			if (status !== 'asking') record(status === 'solved' ? 'solved' : 'failed');
			if (status === 'solved' && source.kind === 'set' && source.day) {
				store.dispatch({type: 'daily', day: source.day});
			}
		},
		onNudge: (): void => record('nudged'),
		costOfHelp: help =>
			help === 'answer' && source.kind === 'set' && !hasFailed
				? 'The puzzle will count as failed, and your rating may go down.'
				: undefined,
		describeEnd(): string[] {
			if (source.kind === 'mine') return [];
			const days = source.day ? streakOn(store.getState().streaks, source.day) : 0;
			const topics = source.puzzle.topics.map(topic => topicTitles[topic]);
			const moved = change === 0 ? ', as before' : ` (${change > 0 ? '+' : ''}${change})`;
			return [
				`${topics.length > 1 ? 'Topics' : 'Topic'}: ${topics.join('; ').toLowerCase()}.`,
				`Your rating is ${ratingOf(store.getState())}${moved}.`,
				...(days > 0 ? [`That is ${count(days, 'day')} in a row.`] : []),
			];
		},
	};
}
