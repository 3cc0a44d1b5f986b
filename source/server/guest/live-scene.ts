// Keeps one guest's scene up to date with the rooms and the clock.
import {isDeepStrictEqual} from 'node:util';
import {createStore, type Watchable} from '../../match/store.js';
import type {Scene} from '../../ui/visit.js';
import {changesListings} from '../rooms/listings.js';
import {phaseOf, type Room} from '../rooms/room.js';
import {createCountdown} from './countdown.js';
import type {Outlook} from './outlook.js';
import {isUnsaved, isWaiting, type Stance, sceneOf} from './stance.js';

export type LiveScene = Watchable<Scene> & {
	readonly isWaiting: Watchable<boolean>;
	stance(): Stance;
	take(stance: Stance): void;
	outlook(): Outlook;
	stop(): void;
};

export type Surroundings = Omit<Outlook, 'countdown'> & {readonly isBusy: () => boolean};

export function createLiveScene({isBusy, ...surroundings}: Surroundings): LiveScene {
	const {venue, guest} = surroundings;
	const scene = createStore<Scene>({kind: 'code', problem: undefined});
	const waiting = createStore(false);
	let stance: Stance = {kind: 'code', problem: undefined};
	let cancelTick: (() => void) | undefined;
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
			return;
		}

		const isHosting = stance.kind === 'seated' && phaseOf(stance.room) === 'waiting';
		if (stance.kind !== 'lobby' && !isHosting) return;
		const isOwn = Object.values(after.seats).some(seat => seat && guest.ids().includes(seat.id));
		if (isOwn || changesListings(after, before)) refreshLater();
	}

	function followFiles(): void {
		const shown = scene.getState();
		if ('isUnsaved' in shown && shown.isUnsaved !== isUnsaved(stance, surroundings)) refreshRoom();
		refreshRoom();
	}

	const stops = [venue.rooms.subscribe(followRoom), venue.onFilesChange(followFiles)];
	return {
		getState: scene.getState,
		subscribe: scene.subscribe,
		isWaiting: waiting,
		stance: (): Stance => stance,
		take(next: Stance): void {
			stance = next;
			refresh();
		},
		outlook,
		stop(): void {
			isStopped = true;
			cancelTick?.();
			for (const stop of stops) stop();
		},
	};
}
