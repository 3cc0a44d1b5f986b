import type {Game} from '../rules/game.js';
import type {Wish} from './practice/find-assignment.js';

/** What a command that teaches opens on. */
export type Subject =
	| {readonly kind: 'lessons' | 'training'}
	| {readonly kind: 'puzzles'; readonly wish: Wish}
	| {readonly kind: 'openings'; readonly start: Game};
