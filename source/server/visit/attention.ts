// What depends on how long it is since the guest pressed a key: the bell, and closing the idle.
import {second} from '../clock.js';
import type {Guest} from '../people/guest.js';
import {friendOf, phaseOf, type Room, seatsIn} from '../rooms/room.js';
import type {HostServices} from '../services.js';
import {alertFor} from './alerts.js';
import type {HostedVisit} from './visit.js';

export type Attention = {onKey(): void; stop(): void};

type Options = {
	readonly services: HostServices;
	readonly guest: Guest;
	readonly visit: HostedVisit;
	readonly ring: () => void;
	readonly onIdle: () => void;
};

/** A reply sooner than this finds the guest still looking. */
const bellWait: number = 5 * second;

export function watchAttention({services, guest, visit, ring, onIdle}: Options): Attention {
	const {clock, limits} = services;
	let lastKeyAt: number = clock.now();
	let idleSince: number = lastKeyAt;
	let rangAt: number = Number.NEGATIVE_INFINITY;
	let cancelIdle: (() => void) | undefined;

	function checkIdle(): void {
		if (visit.isWaiting.getState()) idleSince = clock.now();
		const due = idleSince + limits.idleSeconds * second;
		if (clock.now() >= due) onIdle();
		else cancelIdle = clock.at(due, checkIdle);
	}

	/** The lobby shows news for itself. The computer's board has to be told. */
	function tell(text: string): void {
		if (visit.location().kind === 'computer')
			visit.take({kind: 'computer', news: {text, at: clock.now()}});
	}

	function ringAfter(since: number): void {
		if (clock.now() - since < bellWait) return;
		rangAt = clock.now();
		ring();
	}

	function alert(after: Room, before: Room | undefined): void {
		const location = visit.location();
		const seat = location.kind === 'seated' ? location.occupancy : undefined;
		const isThisRoom = seat?.roomId === after.id;
		// A bell for another game would be taken for this one's.
		if ('room' in location && !isThisRoom) return;
		if (!before && guest.ids().includes(after.challenged?.id ?? '')) {
			tell(`${services.label(after.seats.red)} challenges you, in the lobby.`);
			ringAfter(rangAt);
		}

		const roomSeat = seatsIn(after).find(({colour, seat: {id, presence}}) =>
			seat ? colour === seat.colour : presence !== 'here' && guest.ids().includes(id),
		);
		const what = roomSeat && alertFor(after, before, roomSeat.colour);
		if (!what || (what === 'returned' && !isThisRoom)) return;

		const state = phaseOf(after) === 'over' ? 'is over' : 'waits in the lobby';
		const friend = friendOf(roomSeat);
		if (friend) tell(`Your game with ${services.label(friend)} ${state}.`);
		ringAfter(what === 'moved' ? lastKeyAt : rangAt);
	}

	visit.tellOfRooms(alert);
	const stopWaits = visit.isWaiting.subscribe(() => {
		idleSince = clock.now();
	});
	checkIdle();
	return {
		onKey(): void {
			lastKeyAt = clock.now();
			idleSince = lastKeyAt;
		},
		stop(): void {
			cancelIdle?.();
			visit.tellOfRooms(undefined);
			stopWaits();
		},
	};
}
