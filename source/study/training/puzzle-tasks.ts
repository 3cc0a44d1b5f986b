// Failed puzzles and the player's own mistakes, as part of training.
import {reviewMove} from '../../coach/review.js';
import type {Request} from '../../engine/engine.js';
import {ownColoursOf} from '../practice/own-games.js';
import {findOwnMistake} from '../practice/own-mistakes.js';
import {mistakeTask, puzzleTask} from '../practice/puzzle-task.js';
import type {ExerciseTask} from '../programme.js';
import type {Services} from '../services.js';
import {mistakeIn, puzzleIdIn} from './card-ids.js';
import {type Recall, recordRecall} from './schedule.js';

/** The same puzzle, with its result going to a card. */
function onCard(services: Services, id: string, task: ExerciseTask): ExerciseTask {
	const {kind, title, goal, exercise} = task;
	let first: Recall | undefined;
	return {
		...{kind, title, goal, exercise},
		onChange(trial, action): void {
			task.onChange?.(trial, action);
			if (trial.status === 'asking') return;
			first = trial.status === 'solved' ? (first ?? 'knew') : 'forgot';
			recordRecall(services, id, first);
		},
		onClue(): void {
			first ??= 'shaky';
		},
	};
}

async function taskOf(
	services: Services,
	id: string,
	request: Request,
): Promise<ExerciseTask | undefined> {
	const mistake = mistakeIn(id);
	if (mistake) {
		const {reason} = await reviewMove(services.engine, mistake.board, mistake.column, request);
		return reason ? mistakeTask(services, {reason, cardId: id}) : undefined;
	}

	// The set is large, and most days need none of it.
	const {findPuzzle} = await import('../puzzles/puzzle-set.js');
	const puzzle = findPuzzle(puzzleIdIn(id) ?? '');
	return puzzle && puzzleTask(services, puzzle);
}

export async function duePuzzleTask(
	services: Services,
	id: string,
	request: Request,
): Promise<ExerciseTask | undefined> {
	const task = await taskOf(services, id, request);
	// A card that stands for nothing would otherwise head the queue for ever.
	if (!task) recordRecall(services, id, 'knew');
	return task && onCard(services, id, task);
}

/** One a day, and only from a game in which the other side was not at the same keyboard. */
export async function newMistakeTask(
	services: Services,
	request: Request,
): Promise<ExerciseTask | undefined> {
	const {cards} = services.progress.getState();
	if (cards.some(({id, first}) => first === services.today() && mistakeIn(id))) return undefined;
	const found = await findOwnMistake(
		services,
		request,
		played => ownColoursOf(played).length === 1,
	);
	if (!found.ok || !found.value.cardId) return undefined;
	return onCard(services, found.value.cardId, mistakeTask(services, found.value));
}
