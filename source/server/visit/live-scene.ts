// Keeps one guest's scene up to date with the rooms and the clock.
import {isDeepStrictEqual} from 'node:util';
import type {Scene} from '../../protocol/visit.js';
import {createStore, type Watchable} from '../../state/store.js';
import type {Room} from '../rooms/room.js';
import type {RoomListener} from '../rooms/rooms.js';
import {listingsTopic} from '../rooms/topics.js';
import {createCountdown} from './countdown.js';
import {isWaiting, type Location, sceneOf, showsListings} from './location.js';
import type {SceneContext, VisitContext} from './scene-context.js';

export type LiveScene = Watchable<Scene> & {
	readonly isWaiting: Watchable<boolean>;
	readonly isUnsaved: Watchable<boolean>;
	/** What a frame must wait for, so that it shows nothing that a power cut would lose. */
	pending(): Promise<unknown> | undefined;
	location(): Location;
	take(location: Location): void;
	context(): SceneContext;
	/** The listener hears of changes to the guest's own rooms, among others. */
	tellOfRooms(listener: RoomListener | undefined): void;
	stop(): void;
};

export function createLiveScene(visit: VisitContext): LiveScene {
	const {services, guest, isBusy} = visit;
	const scene = createStore<Scene>({kind: 'code', problem: undefined});
	const waiting = createStore(false);
	const unsaved = createStore(false);
	let location: Location = {kind: 'code', problem: undefined};
	let cancelTick: (() => void) | undefined;
	let stopFollowing: (() => void) | undefined;
	let onRoomChange: RoomListener | undefined;
	let isStopped: boolean = false;

	const context = (): SceneContext => ({
		...visit,
		countdown: createCountdown(services.clock.now(), isBusy()),
	});

	const shownIds = (): string[] => [
		...guest.ids(),
		...('room' in location ? [location.room.id] : []),
	];

	function checkSaving(): void {
		unsaved.setState(services.saving.isLate(shownIds()));
	}

	function refresh(): void {
		if (isStopped) return;
		checkSaving();
		const seen = context();
		const next = sceneOf(location, seen);
		const staleAt = seen.countdown.staleAt();
		cancelTick?.();
		cancelTick = staleAt === undefined ? undefined : services.clock.at(staleAt, refreshLater);
		if ('room' in location) location.table.follow(location.room.match);
		if (!isDeepStrictEqual(next, scene.getState())) scene.setState(next);
		waiting.setState(isWaiting(location));
	}

	/** Only a player's own game is worth making another player wait for. */
	function refreshLater(): void {
		services.inSpareTime(refreshOnceWritten);
	}

	function refreshOnceWritten(): void {
		const write = 'room' in location && services.saving.pending([location.room.id]);
		if (write) void write.then(refreshLater);
		else refresh();
	}

	function refreshRoom(): void {
		if (location.kind === 'watching') refreshLater();
		else refresh();
	}

	function followRoom(after: Room, before: Room | undefined): void {
		if ('room' in location && location.room.id === after.id) {
			location.room = after;
			refreshRoom();
		} else if (showsListings(location)) refreshLater();
		onRoomChange?.(after, before);
	}

	const stops = [
		services.saving.subscribe(checkSaving),
		services.presence.subscribe(() => showsListings(location) && refreshLater()),
		services.removals.subscribe(refreshLater),
		services.leagues.subscribe(refreshLater),
	];
	return {
		getState: scene.getState,
		subscribe: scene.subscribe,
		isWaiting: waiting,
		isUnsaved: unsaved,
		pending: () => services.saving.pending(shownIds()),
		location: (): Location => location,
		take(next: Location): void {
			location = next;
			stopFollowing?.();
			const listings = showsListings(location) ? [listingsTopic] : [];
			stopFollowing = services.follow([...shownIds(), ...listings], followRoom);
			refresh();
		},
		context,
		tellOfRooms(listener: RoomListener | undefined): void {
			onRoomChange = listener;
		},
		stop(): void {
			isStopped = true;
			cancelTick?.();
			stopFollowing?.();
			for (const stop of stops) stop();
		},
	};
}
