import {turnOf} from '../../match/match.js';
import {friendOf, isHere, type Place, phaseOf} from '../rooms/room.js';

/** Somebody is at the board, if only the guest's own lost connection, or a minute is running. */
function isLive(place: Place): boolean {
	const {room, seat} = place;
	const isTicking = room.pace === 'minute' && room.turn !== undefined;
	return isHere(seat) || isHere(friendOf(place)) || isTicking;
}

/** A slow game in which it is an absent friend's move. */
function isDormant(place: Place): boolean {
	const {room, colour, seat} = place;
	return room.pace === 'slow' && !isLive(place) && !seat.hasNews && turnOf(room.match) !== colour;
}

/**
 * After a drop people run their last command again, so every command but `watch` returns to a seat.
 * These are the seats that it may have meant: one is taken at once, and several go to the lobby.
 */
export function placesMeant(places: readonly Place[], errand: 'menu' | 'new' | 'play'): Place[] {
	const isMeant = (place: Place): boolean => {
		const {room} = place;
		if (phaseOf(room) !== 'waiting') return errand !== 'play' || !isDormant(place);
		return errand === 'new' ? room.code !== undefined : errand === 'menu' && room.pace !== 'slow';
	};
	const meant = places.filter(isMeant);
	const live = meant.filter(isLive);
	return live.length === 1 ? live : meant;
}
