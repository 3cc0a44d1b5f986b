import {partingWords} from '../../match/summary.js';
import type {GuestRequest, Visit} from '../../ui/visit.js';
import type {Log} from '../log.js';
import type {Departure} from '../rooms/reducer.js';
import type {Errand} from './errand.js';
import {createLiveScene, type LiveScene, type Surroundings} from './live-scene.js';
import {progressOf} from './own-progress.js';
import {createOwnTable} from './own-table.js';
import {createUsher} from './usher.js';
import {wayBack} from './way-back.js';

export type HostedVisit = Visit &
	Pick<LiveScene, 'stance' | 'take' | 'tellOfRooms' | 'isWaiting'> & {
		/** What a frame must wait for, so that it shows nothing that a kill would lose. */
		pending(): Promise<unknown> | undefined;
		/** Resolves with what is to stay in the guest's terminal: their moves, and any way back. */
		end(how: Departure, isServerStopping: boolean): Promise<string>;
	};

/** Takes one guest from scene to scene, starting with what they asked for. */
export function startVisit(errand: Errand, surroundings: Surroundings, log: Log): HostedVisit {
	const {venue, guest} = surroundings;
	const {profiles} = venue;
	let stopAttending = profiles.attend(guest.person());
	const scene = createLiveScene(surroundings);
	const usher = createUsher(scene, surroundings, log);
	const own = createOwnTable(profiles, guest, () => {
		if (scene.stance().kind === 'computer') return;
		log('plays the computer');
		scene.take({kind: 'computer', news: undefined});
	});

	function join(code: string): void {
		usher.join(code, () => {
			const stopEarlier = stopAttending;
			stopAttending = profiles.attend(guest.person());
			stopEarlier();
		});
	}

	function pending(): Promise<unknown> | undefined {
		const stance = scene.stance();
		const room = 'room' in stance ? venue.roomFiles.pending(stance.room.id) : undefined;
		const profile = profiles.pending(guest.person());
		return room && profile ? Promise.all([room, profile]) : (room ?? profile);
	}

	async function end(how: Departure, isServerStopping: boolean): Promise<string> {
		const [stance, shown] = [scene.stance(), scene.getState()];
		const table = stance.kind === 'computer' ? own.table : 'table' in shown && shown.table;
		scene.stop();
		const roomId = usher.stand(how)?.room.id;
		await pending();
		stopAttending();
		// A dropped seat is always kept, unless a newer connection has it.
		const isReplaced = stance.kind === 'seated' && how === 'dropped' && !roomId;
		const way = isReplaced ? '' : wayBack(scene.outlook(), {roomId, isServerStopping});
		return way + (table ? partingWords(table.getState()) : '');
	}

	if (errand.kind === 'watch') usher.watch(venue.listings().games[0]?.id);
	else if (errand.kind !== 'join') usher.arrive(errand.kind);
	else if (errand.code) join(errand.code);

	return {
		...scene,
		table: own.table,
		archive: own.archive,
		progress: progressOf(profiles, guest),
		invite: usher.invite,
		playAnyone: (): void => usher.playAnyone(),
		askForCode: (): void => scene.take({kind: 'code', problem: undefined}),
		join,
		enter: usher.enter,
		watch: usher.watch,
		playComputer: own.open,
		ask(request: GuestRequest): void {
			const stance = scene.stance();
			if (stance.kind === 'seated') stance.hold.act(request);
		},
		leave: (): void => usher.leave('away'),
		withdraw: (): void => usher.leave('left'),
		pending,
		end,
	};
}
