// Takes games from the rooms into their players' histories.

import {outcomeOf} from '../../match/ending.js';
import {gameNumberOf, hasBegun} from '../../match/match.js';
import type {Names} from '../../match/names.js';
import {nameIfOther} from '../../notation/rules-name.js';
import {colours} from '../../rules/players.js';
import type {Profile} from '../database/profile-rows.js';
import {hasEnded} from '../rooms/events.js';
import {friendOf, phaseOf, type Room, type RoomSeat, rulesOf, seatsIn} from '../rooms/room.js';
import {isKeyless} from './codes.js';

export function gameIdOf({id, match}: Room): string {
	return `${id}-${gameNumberOf(match)}`;
}

export function recordGame(profile: Profile, roomSeat: RoomSeat, names: Names): void {
	const {room, colour, seat} = roomSeat;
	profile.writeGame({
		...room.match,
		names,
		id: gameIdOf(room),
		playedAt: new Date(),
		ownColour: colour,
	});

	const friend = friendOf(roomSeat);
	const outcome = outcomeOf(room.match);
	if (!friend || friend.id === seat.id || outcome === 'open') return;
	// A guest with no key is somebody new at every visit, so their scores go by name.
	const rival = {id: isKeyless(friend.id) ? `code:${friend.name}` : friend.id, name: friend.name};
	profile.addScore(
		{...rival, board: nameIfOther(rulesOf(room))},
		{
			[outcome === 'draw' ? 'drawn' : outcome === colour ? 'won' : 'lost']: 1,
		},
	);
}

/** The seats whose histories a change adds to: the game has ended, or its room has lapsed. */
export function seatsToRecord(room: Room, before: Room | undefined): RoomSeat[] {
	const hasLapsed =
		seatsIn(room).length === 0 && phaseOf(room) === 'playing' && hasBegun(room.match);
	if (!hasEnded(room, before) && !hasLapsed) return [];
	return colours.flatMap(colour => {
		const seat = room.seats[colour];
		return seat ? {room, colour, seat} : [];
	});
}
