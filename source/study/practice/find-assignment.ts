import type {Request} from '../../engine/engine.js';
import {accept, type Result, refuse} from '../../rules/result.js';
import type {Puzzle} from '../puzzles/puzzle.js';
import {allPuzzles} from '../puzzles/puzzle-set.js';
import type {Topic} from '../puzzles/topics.js';
import {type Assignment, puzzleAssignment} from './assignment.js';
import {dailyPuzzle, failedPuzzle, nextPuzzle} from './choose-puzzle.js';
import {findOwnMistake} from './own-mistakes.js';
import type {Student} from './student.js';

/** Which puzzles the player has asked for. */
export type Wish =
	| {readonly kind: 'next'; readonly topic?: Topic | undefined}
	| {readonly kind: 'named'; readonly puzzle: Puzzle}
	| {readonly kind: 'daily'}
	| {readonly kind: 'failed'}
	| {readonly kind: 'mine'};

/** A refusal is a sentence or two for the player. */
export type Sought = Result<Assignment, string>;

/** A daily or a named puzzle is one of a kind, and the usual ones follow it. */
export function wishAfter(wish: Wish): Wish {
	return wish.kind === 'daily' || wish.kind === 'named' ? {kind: 'next'} : wish;
}

export function findInSet(student: Student, wish: Exclude<Wish, {kind: 'mine'}>): Sought {
	const progress = student.progress.getState();
	switch (wish.kind) {
		case 'named':
			return accept(puzzleAssignment(wish.puzzle));
		case 'daily': {
			const day = student.today();
			const puzzle = dailyPuzzle(allPuzzles(), day);
			return puzzle ? accept(puzzleAssignment(puzzle, day)) : refuse(`No puzzle fits ${day}.`);
		}
		case 'failed': {
			const puzzle = failedPuzzle(allPuzzles(), progress);
			return puzzle ? accept(puzzleAssignment(puzzle)) : refuse('No failed puzzles are left.');
		}
		case 'next': {
			const {topic} = wish;
			const wanted = allPuzzles().filter(({topics}) => !topic || topics.includes(topic));
			const puzzle = nextPuzzle(wanted, progress, student.seed);
			const none = `You have tried every puzzle${topic ? ' on this topic' : ''}.`;
			return puzzle ? accept(puzzleAssignment(puzzle)) : refuse(none);
		}
	}
}

/** Notes a puzzle that was chosen for the player, so that it is still there after quitting. */
export function noteOpened({progress}: Student, wish: Wish, {source}: Assignment): void {
	if (wish.kind === 'next' && source.kind === 'set')
		progress.dispatch({type: 'opened', id: source.puzzle.id});
}

export async function findAssignment(
	student: Student,
	wish: Wish,
	request: Request = {},
): Promise<Sought> {
	return wish.kind === 'mine' ? findOwnMistake(student, request) : findInSet(student, wish);
}
