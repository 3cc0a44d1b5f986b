import type {Day} from './days.js';

/** Anything that training brings back, and how well it is remembered. */
export type Card = {
	/** training/card-ids.ts says what it stands for. */
	readonly id: string;
	/** The days on which it was first and last answered, and on which it is next due. */
	readonly first: Day;
	readonly last: Day;
	readonly due: Day;
	/** The number of days on which it has been answered. */
	readonly goes: number;
	/** The number of days on which it has been forgotten. */
	readonly lapses: number;
	/** FSRS's two measures: days until recall falls to 90%, and hardness from 1 to 10. */
	readonly stability: number;
	readonly difficulty: number;
};
