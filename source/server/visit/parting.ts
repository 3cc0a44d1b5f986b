// What a guest is promised on leaving. rooms/room.ts keeps each promise.
import {turnOf} from '../../match/match.js';
import {count} from '../../text/words.js';
import {describeSeconds} from '../limits.js';
import {friendOf, isKept, phaseOf, type Room, type RoomSeat, timeLeft} from '../rooms/room.js';
import {gameCommand} from '../ssh/addresses.js';
import {describeTimeLeft} from './countdown.js';
import type {SceneContext} from './scene-context.js';

function describeGame(
	{room, colour}: RoomSeat,
	friend: string,
	{services: {limits}, countdown}: SceneContext,
): string {
	if (!room.turn) {
		const wait = describeSeconds(limits.holdSeconds);
		return `Your game is kept for ${count(limits.gameDays, 'day')}. But if ${friend} waits ${wait} for your move, they may claim the win.`;
	}

	const time = room.pace === 'minute' ? 'a minute' : 'three days';
	return turnOf(room.match) === colour
		? `Your game is kept, and you have ${describeTimeLeft(timeLeft(room.turn, countdown.now))} to move.`
		: `Your game is kept. Once ${friend} has moved, you have ${time}.`;
}

/** What becomes of a seat that its owner has just stood up from. */
export function describeKeeping(roomSeat: RoomSeat, context: SceneContext): string {
	const {limits, label} = context.services;
	const {room} = roomSeat;
	const phase = phaseOf(room);
	const other = friendOf(roomSeat);
	const friend = other ? label(other) : '';
	const code = phase === 'waiting' && room.code ? ` The code ${room.code} still works.` : '';
	if (phase === 'playing') return describeGame(roomSeat, friend, context);
	if (!isKept(roomSeat))
		return `Your seat is held for ${describeSeconds(limits.holdSeconds)}.${code}`;
	if (phase === 'over') return `Your offer of a rematch waits for ${friend}.`;
	const days = count(limits.gameDays, 'day');
	return `Your ${room.code ? 'invitation' : 'challenge'} stays open for ${days}.${code} Once someone accepts, you have three days to move.`;
}

/** For a room that its owner has just left for good, which someone else may have been told of. */
export function describeWithdrawal(room: Room): string | undefined {
	if (phaseOf(room) !== 'waiting') return undefined;
	if (room.challenged && !room.challenged.hasDeclined) return 'Your challenge is cancelled.';
	return room.code && `Your invitation is cancelled. The code ${room.code} no longer works.`;
}

function describeAll(roomSeats: readonly RoomSeat[], now: number): string {
	const own = roomSeats.filter(({room, colour}) => turnOf(room.match) === colour);
	const times = own.flatMap(({room}) => (room.turn ? timeLeft(room.turn, now) : []));
	const soonest = times.length > 0 && describeTimeLeft(Math.min(...times));
	return `You have ${count(roomSeats.length, 'game')} here.${soonest ? ` Your next move is due in ${soonest}.` : ''}`;
}

type Parting = {
	/** The room that the guest was sitting in. */
	readonly roomId: string | undefined;
	readonly isServerStopping: boolean;
};

/** Empty if the guest has nothing to come back to. */
export function wayBack(context: SceneContext, {roomId, isServerStopping}: Parting): string {
	const {services, guest, endpoint, countdown} = context;
	const roomSeats = services.seating.seatsOf(guest);
	const last = roomSeats.find(({room}) => room.id === roomId);
	if (roomSeats.length === 0) return '';

	const isUnsaved = services.saving.isLate(roomSeats.map(({room}) => room.id));
	if (isServerStopping && isUnsaved) return 'It could not save your game, which may be lost.\n';
	const promise = last ? describeKeeping(last, context) : describeAll(roomSeats, countdown.now);
	const codes = new Set(roomSeats.flatMap(({seat}) => guest.returnCodeFor(seat.id) ?? []));
	const commands = [...codes].map(code => `  ${gameCommand(endpoint, `join ${code}`)}`);
	const lines = [
		isServerStopping ? 'Your games are kept, and no clock runs until the server is back.' : promise,
		...(isUnsaved ? ['The server has not been able to save, so a restart may lose that.'] : []),
		...(codes.size > 0 ? ['To return:', ...commands] : ['Connect again to return.']),
	];
	return `${lines.join('\n')}\n`;
}
