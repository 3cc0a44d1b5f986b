// Keeps one guest's scene up to date with the rooms and the clock.
import {isDeepStrictEqual} from 'node:util';
import {createStore, type Watchable} from '../../match/store.js';
import type {Scene} from '../../ui/visit.js';
import type {Room} from '../rooms/room.js';
import type {RoomListener} from '../rooms/rooms.js';
import {listingsTopic} from '../rooms/topics.js';
import {createCountdown} from './countdown.js';
import type {Outlook} from './outlook.js';
import {isUnsaved, isWaiting, type Stance, sceneOf, showsListings} from './stance.js';

export type LiveScene = Watchable<Scene> & {
	readonly isWaiting: Watchable<boolean>;
	stance(): Stance;
	take(stance: Stance): void;
	outlook(): Outlook;
	/** The listener hears of changes to the guest's own rooms, among others. */
	tellOfRooms(listener: RoomListener | undefined): void;
	stop(): void;
};

export type Surroundings = Omit<Outlook, 'countdown'> & {readonly isBusy: () => boolean};

export function createLiveScene({isBusy, ...surroundings}: Surroundings): LiveScene {
	const {venue, guest} = surroundings;
	const scene = createStore<Scene>({kind: 'code', problem: undefined});
	const waiting = createStore(false);
	let stance: Stance = {kind: 'code', problem: undefined};
	let cancelTick: (() => void) | undefined;
	let stopFollowing: (() => void) | undefined;
	let onRoomChange: RoomListener | undefined;
	let isStopped: boolean = false;

	const outlook = (): Outlook => ({
		...surroundings,
		countdown: createCountdown(venue.clock.now(), isBusy()),
	});

	function refresh(): void {
		if (isStopped) return;
		const seen = outlook();
		const next = sceneOf(stance, seen);
		const staleAt = seen.countdown.staleAt();
		cancelTick?.();
		cancelTick = staleAt === undefined ? undefined : venue.clock.at(staleAt, refreshLater);
		if ('room' in stance) stance.table.follow(stance.room.match);
		if (!isDeepStrictEqual(next, scene.getState())) scene.setState(next);
		waiting.setState(isWaiting(stance));
	}

	/** Only a player's own game is worth making another player wait for. */
	function refreshLater(): void {
		venue.inSpareTime(refreshOnceWritten);
	}

	function refreshOnceWritten(): void {
		const write = 'room' in stance && venue.roomFiles.pending(stance.room.id);
		if (write) void write.then(refreshLater);
		else refresh();
	}

	function refreshRoom(): void {
		if (stance.kind === 'watching') refreshLater();
		else refresh();
	}

	function followRoom(after: Room, before: Room | undefined): void {
		if ('room' in stance && stance.room.id === after.id) {
			stance.room = after;
			refreshRoom();
		} else if (showsListings(stance)) refreshLater();
		onRoomChange?.(after, before);
	}

	function followFiles(): void {
		const shown = scene.getState();
		if ('isUnsaved' in shown && shown.isUnsaved !== isUnsaved(stance, surroundings)) refreshRoom();
	}

	const stopFiles = venue.onFilesChange(followFiles);
	return {
		getState: scene.getState,
		subscribe: scene.subscribe,
		isWaiting: waiting,
		stance: (): Stance => stance,
		take(next: Stance): void {
			stance = next;
			stopFollowing?.();
			const room = 'room' in stance ? [stance.room.id] : [];
			const listings = showsListings(stance) ? [listingsTopic] : [];
			stopFollowing = venue.follow([...guest.ids(), ...room, ...listings], followRoom);
			refresh();
		},
		outlook,
		tellOfRooms(listener: RoomListener | undefined): void {
			onRoomChange = listener;
		},
		stop(): void {
			isStopped = true;
			cancelTick?.();
			stopFollowing?.();
			stopFiles();
		},
	};
}
