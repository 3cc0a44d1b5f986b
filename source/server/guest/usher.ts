import {accept, type Result} from '../../rules/result.js';
import type {Log} from '../log.js';
import type {Departure} from '../rooms/reducer.js';
import {isHere, type Place, phaseOf} from '../rooms/room.js';
import type {Hold, SeatRefusal} from '../rooms/seating.js';
import {placesMeant} from './arrival.js';
import type {LiveScene, Surroundings} from './live-scene.js';
import {othersListings} from './lobby-scene.js';
import {explain, type VisitRefusal} from './refusals.js';
import {createRoomTable} from './room-table.js';

/** Takes a guest into rooms and out of them. A refusal leaves them in the lobby, with the reason. */
export type Usher = {
	/** Returns the guest's seat, if it is kept for them. */
	stand(how: Departure): Place | undefined;
	leave(how: Departure): void;
	arrive(errand: 'menu' | 'new' | 'play'): void;
	invite(): void;
	/** Takes the oldest live challenge. If there is none, it returns to `posted` or posts one. */
	playAnyone(posted?: Place): void;
	enter(id: string): void;
	/** `onAdopted` hears that it was a return code, which may have changed who the guest is. */
	join(code: string, onAdopted: () => void): void;
	watch(id: string | undefined): void;
};

export function createUsher(scene: LiveScene, surroundings: Surroundings, log: Log): Usher {
	const {venue, guest} = surroundings;
	const {rooms, seating, watchers, limits} = venue;

	function refused(refusal: VisitRefusal): string {
		log(`refused: ${refusal.replaceAll('-', ' ')}`);
		return explain(refusal, limits);
	}

	function turnAway(refusal: VisitRefusal): void {
		scene.take({kind: 'lobby', refusal: refused(refusal)});
	}

	function stand(how: Departure): Place | undefined {
		const stance = scene.stance();
		if (stance.kind === 'watching') stance.stop();
		if (stance.kind !== 'seated') return undefined;
		stance.hold.depart(how);
		const places = seating.placesOf(guest);
		return places.find(({room, seat}) => room.id === stance.room.id && !isHere(seat));
	}

	function sit(seated: Result<Hold, SeatRefusal>): void {
		const room = seated.ok ? rooms.get(seated.value.roomId) : undefined;
		if (!seated.ok || !room) turnAway(seated.ok ? 'gone' : seated.reason);
		else {
			const hold = seated.value;
			scene.take({kind: 'seated', hold, room, table: createRoomTable(room.match, hold)});
		}
	}

	function enter(id: string): void {
		stand('away');
		sit(seating.enter(guest, id));
	}

	function invite(): void {
		sit(seating.open(guest, 'invitation'));
	}

	function playAnyone(posted?: Place): void {
		const live = othersListings(surroundings).challenges.find(({seats}) => isHere(seats.red));
		const room = live ?? posted?.room;
		sit(room ? seating.enter(guest, room.id) : seating.open(guest, 'challenge'));
	}

	function arrive(errand: 'menu' | 'new' | 'play'): void {
		const places = seating.placesOf(guest);
		const [first, ...more] = placesMeant(places, errand);
		if (first && more.length === 0) enter(first.room.id);
		else if (first || errand === 'menu') scene.take({kind: 'lobby'});
		else if (errand === 'new') invite();
		else playAnyone(places.find(({room}) => !room.code && phaseOf(room) === 'waiting'));
	}

	function join(code: string, onAdopted: () => void): void {
		const joined = seating.join(guest, code);
		if (!joined.ok) scene.take({kind: 'code', problem: refused(joined.reason)});
		else if (joined.value) sit(accept(joined.value));
		else {
			onAdopted();
			const [only, ...more] = seating.placesOf(guest);
			if (only && more.length === 0) enter(only.room.id);
			else arrive('menu');
		}
	}

	function watch(id: string | undefined): void {
		const room = id ? rooms.get(id) : undefined;
		if (!id) turnAway('nothing-to-watch');
		else if (!room || room.code || phaseOf(room) === 'waiting') turnAway('gone');
		else if (watchers.of(id) >= limits.watchersPerGame) turnAway('watchersPerGame');
		else {
			log(`watches room ${id}`);
			const table = createRoomTable(room.match);
			scene.take({kind: 'watching', room, table, stop: watchers.add(id)});
		}
	}

	const leave = (how: Departure): void => scene.take({kind: 'lobby', from: stand(how)?.room.id});
	return {stand, leave, arrive, invite, playAnyone, enter, join, watch};
}
