import type {Terms} from '../../match/match.js';
import type {ReadOptions} from '../../notation/reading.js';
import type {Presentation} from '../command-line/shared-flags.js';

export type PlayOptions = Presentation &
	Terms &
	ReadOptions & {
		readonly moves: string | undefined;
		readonly isNew: boolean;
		/** People run their last command again, and then mean to go on with that match. */
		readonly resumesSameTerms: boolean;
	};
