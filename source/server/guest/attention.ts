// What depends on how long it is since the guest pressed a key: the bell, and closing the idle.
import {second} from '../clock.js';
import type {Guest} from '../rooms/guest.js';
import {friendOf, phaseOf, placesIn, type Room} from '../rooms/room.js';
import type {Venue} from '../venue.js';
import {alertFor} from './alerts.js';
import type {HostedVisit} from './visit.js';

export type Attention = {onKey(): void; stop(): void};

type Options = {
	readonly venue: Venue;
	readonly guest: Guest;
	readonly visit: HostedVisit;
	readonly ring: () => void;
	readonly onIdle: () => void;
};

/** A reply sooner than this finds the guest still looking. */
const bellWait: number = 5 * second;

export function watchAttention({venue, guest, visit, ring, onIdle}: Options): Attention {
	const {clock, limits} = venue;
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
		if (visit.stance().kind === 'computer')
			visit.take({kind: 'computer', news: {text, at: clock.now()}});
	}

	function alert(after: Room, before: Room | undefined): void {
		const stance = visit.stance();
		const seat = stance.kind === 'seated' ? stance.hold : undefined;
		const isThisRoom = seat?.roomId === after.id;
		// A bell for another game would be taken for this one's.
		if ('room' in stance && !isThisRoom) return;
		const place = placesIn(after).find(({colour, seat: {id, presence}}) =>
			seat ? colour === seat.colour : presence !== 'here' && guest.ids().includes(id),
		);
		const what = place && alertFor(after, before, place.colour);
		if (!what || (what === 'returned' && !isThisRoom)) return;

		const state = phaseOf(after) === 'over' ? 'is over' : 'waits in the lobby';
		tell(`Your game with ${friendOf(place)?.name} ${state}.`);
		const since = what === 'moved' ? lastKeyAt : rangAt;
		if (clock.now() - since < bellWait) return;
		rangAt = clock.now();
		ring();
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
