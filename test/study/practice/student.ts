import {vi} from 'vitest';
import {createWorkerEngine} from '../../../source/engine/worker/worker-engine.js';
import {freshSnapshot} from '../../../source/match/match.js';
import {createProgressStore} from '../../../source/study/progress/progress-store.js';
import {gameFrom} from '../../support/games.js';

export const engine = createWorkerEngine({directory: new URL('../../../dist/', import.meta.url)});

export const studentWith = (games = []) => ({
	engine,
	progress: createProgressStore(),
	seed: 1,
	today: () => '2026-03-01',
	archive: {pastGames: () => games, countHint: vi.fn()},
});

/** The player is Yellow, unless `more` says otherwise. */
export const played = (digits, more = {}) => ({
	...freshSnapshot({red: 'club', yellow: 'human'}),
	game: gameFrom(digits),
	...more,
});

/** Yellow fails to block column 4 on move 6. */
export const unblocked = '4142414';

/** Yellow allows two threats at once on move 4. */
export const doubled = '4455376';
