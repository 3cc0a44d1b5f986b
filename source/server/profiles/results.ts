// Takes games from the rooms into their players' histories.
import {outcomeOf} from '../../match/ending.js';
import {gameNumberOf, hasBegun} from '../../match/match.js';
import {colours} from '../../rules/players.js';
import {isKeyless} from '../rooms/codes.js';
import {hasEnded} from '../rooms/events.js';
import {friendOf, type Place, phaseOf, placesIn, type Room, type Seat} from '../rooms/room.js';
import type {Rooms} from '../rooms/rooms.js';
import {type Entry, entryOf, withPast} from './profile.js';
import type {Profiles} from './profiles.js';

/** A guest with no key is somebody new at every visit, so their scores go by name. */
function rivalIdOf({id, name}: Pick<Seat, 'id' | 'name'>): string {
	return isKeyless(id) ? `code:${name}` : id;
}

function entryIdOf({id, match}: Room): string {
	return `${id}-${gameNumberOf(match)}`;
}

function resultOf(place: Place): Entry['against'] {
	const friend = friendOf(place);
	const outcome = outcomeOf(place.room.match);
	if (!friend || friend.id === place.seat.id || outcome === 'open') return undefined;
	const result = outcome === 'draw' ? 'drawn' : outcome === place.colour ? 'won' : 'lost';
	return {id: rivalIdOf(friend), name: friend.name, result};
}

export function recordResults(rooms: Rooms, profiles: Profiles): void {
	function record(place: Place): void {
		const {room, seat} = place;
		const names = {red: room.seats.red.name, yellow: room.seats.yellow?.name};
		const entry = entryOf(entryIdOf(room), {...room.match, names}, resultOf(place));
		profiles.change(seat, profile => withPast(profile, entry));
	}

	// A kill may have come between the room's file and a player's.
	for (const room of [...rooms.all()].filter(each => phaseOf(each) === 'over')) {
		for (const place of placesIn(room)) {
			if (!profiles.get(place.seat).past.some(({id}) => id === entryIdOf(room))) record(place);
		}
	}

	rooms.subscribe((room, before) => {
		const hasLapsed = placesIn(room).length === 0 && phaseOf(room) === 'playing';
		if (!hasEnded(room, before) && !(hasLapsed && hasBegun(room.match))) return;
		for (const colour of colours) {
			const seat = room.seats[colour];
			if (seat) record({room, colour, seat});
		}
	});
}
