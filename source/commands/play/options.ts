import type {Terms} from '../../match/match.js';
import type {ReadOptions} from '../../notation/reading.js';
import type {Colour, Player} from '../../rules/players.js';
import type {Presentation} from '../command-line/shared-flags.js';

/** Which level is the strongest depends on the board, which `--moves` may name. */
export type PlayerAsked = Player | 'strongest';

export type PlayOptions = Presentation &
	Omit<Terms, 'seats'> &
	ReadOptions & {
		readonly seats: Readonly<Record<Colour, PlayerAsked>>;
		readonly moves: string | undefined;
		readonly isNew: boolean;
		/** People run their last command again, and then mean to go on with that match. */
		readonly resumesSameTerms: boolean;
	};
