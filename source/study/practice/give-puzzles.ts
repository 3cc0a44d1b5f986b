import {accept, type Result, refuse} from '../../rules/result.js';
import {type ExerciseTask, type Programme, waitFor} from '../programme.js';
import {allPuzzles} from '../puzzles/puzzle-set.js';
import type {Services} from '../services.js';
import type {Wish} from '../subject.js';
import {dailyPuzzle, failedPuzzle, nextPuzzle} from './choose-puzzle.js';
import {findOwnMistake} from './own-mistakes.js';
import {mistakeTask, puzzleTask} from './puzzle-task.js';

const title: string = 'Puzzles';

/** A refusal is a sentence or two for the player. */
function* findPuzzle(services: Services, wish: Wish): Programme<Result<ExerciseTask, string>> {
	const {progress, seed} = services;
	switch (wish.kind) {
		case 'named':
			return accept(puzzleTask(services, wish.puzzle));
		case 'daily': {
			const day = services.date();
			const puzzle = dailyPuzzle(allPuzzles(), day);
			return puzzle ? accept(puzzleTask(services, puzzle, day)) : refuse(`No puzzle fits ${day}.`);
		}
		case 'failed': {
			const puzzle = failedPuzzle(allPuzzles(), progress.getState());
			return puzzle ? accept(puzzleTask(services, puzzle)) : refuse('No failed puzzles are left.');
		}
		case 'mine': {
			const words = {title, text: 'Looking through your games...'};
			const found = yield* waitFor(words, request => findOwnMistake(services, request));
			return found.ok ? accept(mistakeTask(services, found.value)) : found;
		}
		case 'next': {
			const {topic} = wish;
			const wanted = allPuzzles().filter(({topics}) => !topic || topics.includes(topic));
			const puzzle = nextPuzzle(wanted, progress.getState(), seed);
			if (!puzzle) return refuse(`You have tried every puzzle${topic ? ' on this topic' : ''}.`);
			// One that was chosen for the player is still there after quitting.
			progress.dispatch({type: 'opened', id: puzzle.id});
			return accept(puzzleTask(services, puzzle));
		}
	}
}

export function* givePuzzles(services: Services, wish: Wish): Programme {
	// A daily or a named puzzle is one of a kind, and the usual ones follow it.
	const later: Wish = wish.kind === 'daily' || wish.kind === 'named' ? {kind: 'next'} : wish;
	let found = yield* findPuzzle(services, wish);
	for (; found.ok; found = yield* findPuzzle(services, later)) yield found.value;
	yield {kind: 'report', title, paragraphs: [found.reason], options: []};
}
