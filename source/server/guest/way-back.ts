// What a guest is promised on leaving. rooms/room.ts keeps each promise.
import {turnOf} from '../../match/match.js';
import {count} from '../../text/words.js';
import {describeSeconds, type Limits} from '../limits.js';
import {friendOf, isKept, type Place, phaseOf, timeLeft} from '../rooms/room.js';
import {gameCommand} from '../ssh/addresses.js';
import {describeTimeLeft} from './countdown.js';
import type {Outlook} from './outlook.js';

function describeGame(place: Place, limits: Limits, now: number): string {
	const {room, colour} = place;
	const friend = friendOf(place)?.name;
	if (!room.turn) {
		const hold = describeSeconds(limits.holdSeconds);
		return `Your game is kept for ${count(limits.gameDays, 'day')}, but after ${hold} away ${friend} may claim the win.`;
	}

	const time = room.pace === 'minute' ? 'a minute' : 'three days';
	return turnOf(room.match) === colour
		? `Your game is kept, and you have ${describeTimeLeft(timeLeft(room.turn, now))} to move.`
		: `Your game is kept. Once ${friend} has moved, you have ${time}.`;
}

/** What becomes of a seat that its owner has just stood up from. */
export function describeKeeping(place: Place, limits: Limits, now: number): string {
	const {room} = place;
	const phase = phaseOf(room);
	if (phase === 'playing') return describeGame(place, limits, now);
	if (!isKept(place)) return `Your seat is held for ${describeSeconds(limits.holdSeconds)}.`;
	if (phase === 'over') return `Your offer of a rematch waits for ${friendOf(place)?.name}.`;
	const days = count(limits.gameDays, 'day');
	return `Your ${room.code ? 'invitation' : 'challenge'} stays open for ${days}. Once it is taken, you have three days to move.`;
}

function describeAll(places: readonly Place[], now: number): string {
	const own = places.filter(({room, colour}) => turnOf(room.match) === colour);
	const times = own.flatMap(({room}) => (room.turn ? timeLeft(room.turn, now) : []));
	const soonest = times.length > 0 && describeTimeLeft(Math.min(...times));
	return `You have ${count(places.length, 'game')} here.${soonest ? ` Your next move is due in ${soonest}.` : ''}`;
}

type Parting = {
	/** The room that the guest was sitting in. */
	readonly roomId: string | undefined;
	readonly isServerStopping: boolean;
};

/** Empty if the guest has nothing to come back to. */
export function wayBack(outlook: Outlook, {roomId, isServerStopping}: Parting): string {
	const {venue, guest, endpoint, countdown} = outlook;
	const places = venue.seating.placesOf(guest);
	const last = places.find(({room}) => room.id === roomId);
	if (places.length === 0) return '';

	const isUnsaved = places.some(({room}) => venue.roomFiles.isBehind(room.id));
	if (isServerStopping && isUnsaved) return 'It could not save your game, which may be lost.\n';
	const promise = last
		? describeKeeping(last, venue.limits, countdown.now)
		: describeAll(places, countdown.now);
	const codes = new Set(places.flatMap(({seat}) => guest.returnCodeFor(seat.id) ?? []));
	const commands = [...codes].map(code => `  ${gameCommand(endpoint, `join ${code}`)}`);
	const lines = [
		isServerStopping ? 'Your games are kept, and no clock runs until it is back.' : promise,
		...(isUnsaved ? ['The server has not been able to save, so a restart may lose that.'] : []),
		...(codes.size > 0 ? ['To return:', ...commands] : ['Connect again to return.']),
	];
	return `${lines.join('\n')}\n`;
}
