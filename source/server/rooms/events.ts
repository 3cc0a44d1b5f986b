import {describeEnding, endingOf} from '../../match/ending.js';
import {colours} from '../../rules/players.js';
import {phaseOf, type Room, seatsIn} from './room.js';

export function hasEnded(after: Room, before: Room | undefined): boolean {
	return before !== undefined && phaseOf(before) === 'playing' && phaseOf(after) === 'over';
}

const movements = {here: 'returned', dropped: 'dropped', away: 'went away', left: 'left'} as const;

/** What the log says of a change. */
export function describeChange(after: Room, before: Room | undefined): string[] {
	const events = colours.flatMap(colour => {
		const [was, is] = [before?.seats[colour], after.seats[colour]];
		if (!is || is.presence === was?.presence) return [];
		return `${is.name} (${colour}) ${was ? movements[is.presence] : 'sat down'}`;
	});
	if (after.challenged?.hasDeclined && !before?.challenged?.hasDeclined) events.push('declined');
	if (hasEnded(after, before)) events.push(describeEnding(endingOf(after.match)).toLowerCase());
	if (before && after.match.gameId !== before.match.gameId) events.push('rematch');
	if (seatsIn(after).length === 0) events.push('freed');
	return events.map(event => `room ${after.id}: ${event}`);
}
