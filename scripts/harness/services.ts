import {calendarOf} from '../../source/study/progress/days.js';
import {createProgressStore} from '../../source/study/progress/progress-store.js';
import type {Services} from '../../source/study/services.js';
import {engine} from './engine.js';

/** A player who has no games, and whose progress is in memory. */
export function servicesWith(own: Partial<Services>): Services {
	return {
		engine,
		seed: 1,
		progress: createProgressStore(),
		archive: {lastGame: () => undefined, pastGames: () => [], countHint(): void {}},
		...calendarOf(
			() => 'UTC',
			() => new Date('2030-01-01T12:00Z'),
		),
		...own,
	};
}
