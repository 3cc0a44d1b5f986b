import {endingOf} from '../../../match/ending.js';
import {type Snapshot, soloistOf, type Terms} from '../../../match/match.js';
import {type Names, nameOf} from '../../../match/names.js';
import {moverOf} from '../../../rules/game.js';
import {shorten} from '../../../text/fit.js';
import type {Status} from '../status-bar.js';

/** With "to move", this fills the narrowest window. */
const longestName: number = 14;

/** Whose turn it is, or who won. */
export function statusOf(
	snapshot: Pick<Snapshot, 'game' | 'forfeit'> & Partial<Terms>,
	names?: Names,
): Status {
	const ending = endingOf(snapshot);
	const colour = ending ? ending.winner : moverOf(snapshot.game);
	if (!colour) return {text: 'Draw'};
	if (ending && snapshot.seats && colour === soloistOf(snapshot.seats))
		return {text: 'You win', colour};
	const name = shorten(nameOf(colour, names), longestName);
	return {text: `${name} ${ending ? 'wins' : 'to move'}`, colour};
}
