import {opponentOf} from '../../../rules/players.js';
import type {FriendScene} from '../../visit.js';

export function describeFriend(scene: FriendScene): string | undefined {
	const {colour, names, friend, holdTime, rematchOfferedBy} = scene;
	const name = names[opponentOf(colour)];
	if (friend === 'left') return `${name} has left.`;
	if (friend === 'dropped') return `${name} lost the connection. Seat held for ${holdTime}.`;
	if (friend === 'quit') return `${name} has quit. Seat held for ${holdTime}.`;
	if (!rematchOfferedBy) return undefined;
	return rematchOfferedBy === colour ? `Rematch offered to ${name}.` : `${name} offers a rematch.`;
}

export function rematchLabel({colour, rematchOfferedBy}: FriendScene): string {
	if (!rematchOfferedBy) return 'Offer a rematch';
	return rematchOfferedBy === colour ? 'Rematch offered' : 'Accept the rematch';
}
