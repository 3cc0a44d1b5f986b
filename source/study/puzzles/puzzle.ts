import {gameOf, type Moves} from '../../rules/game.js';
import type {Exercise} from '../trial.js';
import type {Topic} from './topics.js';

/** In a `save`, one move draws and every other loses. */
export type Goal = 'win' | 'save';

export type Puzzle = {
	/** A letter and four digits, which follow from the board. */
	readonly id: string;
	/** Red began. */
	readonly moves: Moves;
	readonly goal: Goal;
	/** Both sides in turn, from the player's first move to the one that makes the point. */
	readonly line: Moves;
	readonly topics: readonly Topic[];
	/** On a rating's scale. It is computed, and not measured on people. */
	readonly difficulty: number;
};

export function exerciseOf({moves, line}: Puzzle): Exercise {
	return {board: gameOf(moves), answers: line.slice(0, 1), line};
}
