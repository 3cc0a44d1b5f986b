import {partingWords} from '../../match/summary.js';
import type {Result} from '../../rules/result.js';
import type {Visit} from '../../ui/visit.js';
import type {Log} from '../log.js';
import type {Departure} from '../rooms/reducer.js';
import {isHere, type Place, phaseOf} from '../rooms/room.js';
import type {Hold, SeatRefusal} from '../rooms/seating.js';
import {placesMeant} from './arrival.js';
import type {Errand} from './errand.js';
import {createLiveScene, type LiveScene, type Surroundings} from './live-scene.js';
import {othersListings} from './lobby-scene.js';
import {progressOf} from './own-progress.js';
import {createOwnTable} from './own-table.js';
import {explain, explainForgetting, type VisitRefusal} from './refusals.js';
import {createRoomTable} from './room-table.js';
import {describeKeeping, wayBack} from './way-back.js';

export type HostedVisit = Visit &
	Pick<LiveScene, 'stance' | 'take' | 'isWaiting'> & {
		/** What a frame must wait for, so that it shows nothing that a kill would lose. */
		pending(): Promise<unknown> | undefined;
		/** Resolves with what is to stay in the guest's terminal: their moves, and any way back. */
		end(how: Departure, isServerStopping: boolean): Promise<string>;
	};

/** Takes one guest from scene to scene, starting with what they asked for. */
export function startVisit(errand: Errand, surroundings: Surroundings, log: Log): HostedVisit {
	const {venue, guest} = surroundings;
	const {rooms, seating, profiles, watchers, limits} = venue;
	let stopAttending = profiles.attend(guest.person());
	const scene = createLiveScene(surroundings);
	const own = createOwnTable(profiles, guest, () => {
		if (scene.stance().kind === 'computer') return;
		log('plays the computer');
		stand('away');
		scene.take({kind: 'computer', news: undefined});
	});

	/** Returns the guest's seat, if it is kept for them. */
	function stand(how: Departure): Place | undefined {
		const stance = scene.stance();
		if (stance.kind === 'watching') stance.stop();
		if (stance.kind !== 'seated') return undefined;
		stance.hold.depart(how);
		return seating
			.placesOf(guest)
			.find(({room, seat}) => room.id === stance.room.id && !isHere(seat));
	}

	function toLobby(notice?: string): void {
		const quota = profiles.quotaFor(guest.person());
		scene.take({kind: 'lobby', notice: notice ?? (quota && explainForgetting(quota))});
	}

	function refused(refusal: VisitRefusal): string {
		log(`refused: ${refusal.replaceAll('-', ' ')}`);
		return explain(refusal, limits);
	}

	function sit(seated: Result<Hold, SeatRefusal>): void {
		const room = seated.ok ? rooms.get(seated.value.roomId) : undefined;
		if (!seated.ok || !room) toLobby(refused(seated.ok ? 'gone' : seated.reason));
		else {
			const hold = seated.value;
			scene.take({kind: 'seated', hold, room, table: createRoomTable(room.match, hold)});
		}
	}

	function leave(how: Departure): void {
		const kept = stand(how);
		toLobby(kept && describeKeeping(kept, limits, venue.clock.now()));
	}

	function enter(id: string): void {
		stand('away');
		sit(seating.enter(guest, id));
	}

	function watch(id: string | undefined): void {
		stand('away');
		const room = id ? rooms.get(id) : undefined;
		if (!room || room.code || phaseOf(room) === 'waiting') {
			toLobby(refused(id ? 'gone' : 'nothing-to-watch'));
		} else if (watchers.of(room.id) >= limits.watchersPerGame) toLobby(refused('watchersPerGame'));
		else {
			log(`watches room ${room.id}`);
			const table = createRoomTable(room.match);
			scene.take({kind: 'watching', room, table, stop: watchers.add(room.id)});
		}
	}

	function playAnyone(): void {
		const isChallenge = ({room}: Place): boolean => !room.code && phaseOf(room) === 'waiting';
		const live = othersListings(surroundings).challenges.find(({seats}) => isHere(seats.red));
		const posted = seating
			.placesOf(guest)
			.find(place => isChallenge(place) && place.room.pace !== 'slow');
		const room = live ?? posted?.room;
		sit(room ? seating.enter(guest, room.id) : seating.open(guest, 'challenge'));
	}

	function arrive(kind: 'menu' | 'new' | 'play'): void {
		const [first, ...more] = placesMeant(seating.placesOf(guest), kind);
		if (first && more.length === 0) enter(first.room.id);
		else if (first || kind === 'menu') toLobby();
		else if (kind === 'new') visit.invite();
		else playAnyone();
	}

	function join(code: string): void {
		const joined = seating.join(guest, code);
		if (!joined.ok) scene.take({kind: 'code', problem: refused(joined.reason)});
		else if (joined.value) sit({ok: true, value: joined.value});
		else {
			const stopEarlier = stopAttending;
			stopAttending = profiles.attend(guest.person());
			stopEarlier();
			arrive('menu');
		}
	}

	function pending(): Promise<unknown> | undefined {
		const stance = scene.stance();
		const room = 'room' in stance ? venue.roomFiles.pending(stance.room.id) : undefined;
		const profile = profiles.pending(guest.person());
		return room && profile ? Promise.all([room, profile]) : (room ?? profile);
	}

	const visit: HostedVisit = {
		...scene,
		table: own.table,
		archive: own.archive,
		progress: progressOf(profiles, guest),
		invite: (): void => sit(seating.open(guest, 'invitation')),
		playAnyone,
		askForCode: (): void => scene.take({kind: 'code', problem: undefined}),
		join,
		enter,
		watch,
		playComputer: own.open,
		ask(request): void {
			const stance = scene.stance();
			if (stance.kind === 'seated') stance.hold.act(request);
		},
		leave: (): void => leave('away'),
		withdraw: (): void => leave('left'),
		pending,
		async end(how: Departure, isServerStopping: boolean): Promise<string> {
			const [stance, shown] = [scene.stance(), scene.getState()];
			const table = stance.kind === 'computer' ? own.table : 'table' in shown && shown.table;
			scene.stop();
			const kept = stand(how);
			await pending();
			stopAttending();
			const isReplaced = stance.kind === 'seated' && !kept && how === 'dropped';
			const way = isReplaced
				? ''
				: wayBack(scene.outlook(), {roomId: kept?.room.id, isServerStopping});
			return way + (table ? partingWords(table.getState()) : '');
		},
	};

	if (errand.kind === 'watch') watch(venue.listings().games[0]?.id);
	else if (errand.kind !== 'join') arrive(errand.kind);
	else if (errand.code) join(errand.code);
	return visit;
}
