import {turnOf} from '../../match/match.js';
import {friendOf, isHere, phaseOf, type RoomSeat} from '../rooms/room.js';

/** Somebody is at the board, if only the guest's own lost connection, or a minute is running. */
function isGoingOnNow(roomSeat: RoomSeat): boolean {
	const {room, seat} = roomSeat;
	const isTicking = room.pace === 'minute' && room.turn !== undefined;
	return isHere(seat) || isHere(friendOf(roomSeat)) || isTicking;
}

/** A slow game or invitation, whose next step is somebody else's. */
function waitsForFriend({room, colour, seat}: RoomSeat): boolean {
	const isOwed = phaseOf(room) === 'playing' && turnOf(room.match) === colour;
	return room.pace === 'slow' && !isOwed && !seat.hasNews;
}

/**
 * After a drop people run their last command again, so every command but `watch` returns to a seat.
 * These are the seats that it may have meant: one is taken at once, and several go to the lobby.
 */
export function seatsMeant(own: readonly RoomSeat[], command: 'menu' | 'new' | 'play'): RoomSeat[] {
	function isMeant(roomSeat: RoomSeat): boolean {
		const {room, seat} = roomSeat;
		// They did not ask for a league's game, so it waits in the lobby unless they were cut off from it.
		if (room.league && seat.presence === 'away') return false;
		if (phaseOf(room) !== 'waiting')
			return !waitsForFriend(roomSeat) || (command === 'play' && isGoingOnNow(roomSeat));
		if (command === 'new') return room.code !== undefined && seat.presence !== 'away';
		return command === 'menu' && room.pace !== 'slow';
	}

	const meant = own.filter(isMeant);
	const live = meant.filter(isGoingOnNow);
	return live.length === 1 ? live : meant;
}
