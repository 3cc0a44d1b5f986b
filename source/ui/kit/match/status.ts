import {endingOf} from '../../../match/ending.js';
import type {Snapshot} from '../../../match/match.js';
import {moverOf} from '../../../rules/game.js';
import {colourNames} from '../../../rules/players.js';
import type {Status} from '../status-bar.js';

/** Whose turn it is, or who won. */
export function statusOf(snapshot: Pick<Snapshot, 'game' | 'forfeit'>): Status {
	const ending = endingOf(snapshot);
	const colour = ending ? ending.winner : moverOf(snapshot.game);
	if (!colour) return {text: 'Draw'};
	return {text: `${colourNames[colour]} ${ending ? 'wins' : 'to move'}`, colour};
}
