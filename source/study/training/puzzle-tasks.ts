// Failed puzzles and the player's own mistakes, as part of training.
import {reviewMove} from '../../coach/review.js';
import type {Request} from '../../engine/engine.js';
import {type Assignment, mistakeAssignment, puzzleAssignment} from '../practice/assignment.js';
import {startAttempt} from '../practice/attempt.js';
import {ownColoursOf} from '../practice/own-games.js';
import {findOwnMistake} from '../practice/own-mistakes.js';
import type {Student} from '../practice/student.js';
import type {ExerciseTask} from '../programme.js';
import {mistakeIn, puzzleIdIn} from './card-ids.js';
import {type Recall, recordRecall} from './schedule.js';

type PuzzleTask = Omit<ExerciseTask, 'note'>;

function taskOf(student: Student, id: string, assignment: Assignment): PuzzleTask {
	const attempt = startAttempt(assignment, student.progress);
	let first: Recall | undefined;
	return {
		...assignment,
		onChange(trial): void {
			attempt.onChange(trial);
			if (trial.status === 'asking') return;
			first = trial.status === 'solved' ? (first ?? 'knew') : 'forgot';
			recordRecall(student, id, first);
		},
		onNudge(): void {
			first ??= 'shaky';
		},
		describeEnd: () => [],
	};
}

async function assignmentOf(
	{engine}: Student,
	id: string,
	request: Request,
): Promise<Assignment | undefined> {
	const mistake = mistakeIn(id);
	if (mistake) {
		const {reason} = await reviewMove(engine, mistake.board, mistake.column, request);
		return reason ? mistakeAssignment(reason, {kind: 'mine', cardId: id}) : undefined;
	}

	// The set is large, and most days need none of it.
	const {findPuzzle} = await import('../puzzles/puzzle-set.js');
	const puzzle = findPuzzle(puzzleIdIn(id) ?? '');
	return puzzle && puzzleAssignment(puzzle);
}

export async function puzzleTask(
	student: Student,
	id: string,
	request: Request,
): Promise<PuzzleTask | undefined> {
	const assignment = await assignmentOf(student, id, request);
	// A card that stands for nothing would otherwise head the queue for ever.
	if (!assignment) recordRecall(student, id, 'knew');
	return assignment && taskOf(student, id, assignment);
}

/** One a day, and only from a game in which the other side was not at the same keyboard. */
export async function newMistakeTask(
	student: Student,
	request: Request,
): Promise<PuzzleTask | undefined> {
	const {cards} = student.progress.getState();
	if (cards.some(({id, first}) => first === student.today() && mistakeIn(id))) return undefined;
	const found = await findOwnMistake(student, request, played => ownColoursOf(played).length === 1);
	if (!found.ok || found.value.source.kind !== 'mine') return undefined;
	const {cardId} = found.value.source;
	return cardId ? taskOf(student, cardId, found.value) : undefined;
}
