import {turnOf} from '../../match/match.js';
import {type Colour, opponentOf} from '../../rules/players.js';
import {isHere, phaseOf, type Room} from '../rooms/room.js';

/** Something that the friend has done, which the guest may have looked away from waiting for. */
export type Alert = 'joined' | 'returned' | 'moved';

export function alertFor(after: Room, before: Room | undefined, colour: Colour): Alert | undefined {
	if (!before?.seats[colour]) return undefined;
	if (phaseOf(before) === 'waiting') return phaseOf(after) === 'waiting' ? undefined : 'joined';
	const friend = opponentOf(colour);
	if (isHere(after.seats[friend]) && !isHere(before.seats[friend])) return 'returned';
	const wasWaiting = turnOf(before.match) === friend || before.rematchOfferedBy === colour;
	return wasWaiting && after.match.revision !== before.match.revision ? 'moved' : undefined;
}
