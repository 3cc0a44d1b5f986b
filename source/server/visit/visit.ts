import {partingWords} from '../../match/summary.js';
import type {GuestRequest, LinkCode, Visit} from '../../protocol/visit.js';
import type {Progress} from '../../study/progress/progress.js';
import {openProgress, type ProgressStore} from '../../study/progress/progress-store.js';
import type {Profile} from '../database/profile-rows.js';
import type {Log} from '../log.js';
import {linkCommand, linkMinutes} from '../people/links.js';
import type {Departure} from '../rooms/reducer.js';
import type {ScreenCommand} from './command.js';
import {createLiveScene, type LiveScene} from './live-scene.js';
import {otherKeysOf} from './lobby-scene.js';
import {createOwnTable, type OwnTable} from './own-table.js';
import {describeWithdrawal, wayBack} from './parting.js';
import {createRoomVisits} from './room-visits.js';
import type {VisitContext} from './scene-context.js';

export type HostedVisit = Visit &
	Pick<LiveScene, 'location' | 'take' | 'tellOfRooms' | 'isWaiting' | 'pending'> & {
		/** The table is for games against the computer. */
		readonly own: Pick<OwnTable, 'table' | 'archive'> & {readonly progress: ProgressStore};
		/** Resolves with what is to stay in the guest's terminal: their moves, and any way back. */
		end(how: Departure, isServerStopping: boolean): Promise<string>;
	};

/** Takes one guest from scene to scene, starting with what they asked for. */
export function startVisit(command: ScreenCommand, context: VisitContext, log: Log): HostedVisit {
	const {services, guest, endpoint} = context;
	let stopAttending = services.presence.attend(guest);
	const scene = createLiveScene(context);
	const roomVisits = createRoomVisits(scene, context, log);
	const own = createOwnTable(context, () => {
		if (scene.location().kind === 'computer') return;
		log('plays the computer');
		scene.take({kind: 'computer', news: undefined});
	});

	function join(code: string): void {
		roomVisits.join(code, () => {
			const stopEarlier = stopAttending;
			stopAttending = services.presence.attend(guest);
			stopEarlier();
		});
	}

	const profile = (): Profile => services.profileOf(guest.id);
	const progress = openProgress({
		read: () => profile().progress(),
		change(change): Progress {
			const changed = change(profile().progress());
			profile().writeProgress(changed);
			return changed;
		},
	});

	function makeLinkCode(): LinkCode {
		const {id, name} = guest;
		const code = services.links.makeCode(id);
		return {code, minutes: linkMinutes, name, command: linkCommand(endpoint, name, code)};
	}

	async function end(how: Departure, isServerStopping: boolean): Promise<string> {
		const [location, shown] = [scene.location(), scene.getState()];
		const table = location.kind === 'computer' ? own.table : 'table' in shown && shown.table;
		scene.stop();
		const roomId = roomVisits.standUp(how)?.room.id;
		stopAttending();
		await scene.pending();
		const lost = location.kind === 'seated' && !roomId ? location.room : undefined;
		const moves = table ? partingWords(table.getState()) : '';
		// A dropped seat is always kept, unless a newer visit has it.
		if (lost && how === 'dropped') return moves;
		const withdrawal = lost && describeWithdrawal(lost);
		return (
			(withdrawal ? `${withdrawal}\n` : '') +
			wayBack(scene.context(), {roomId, isServerStopping}) +
			moves
		);
	}

	if (command.kind === 'watch' && command.name) roomVisits.watchPlayer(command.name);
	else if (command.kind === 'watch') roomVisits.watch(services.lobby().games[0]?.listing.id);
	else if (command.kind === 'lobby') scene.take(command);
	else if (command.kind !== 'join') roomVisits.arrive(command.kind);
	else if (command.code) join(command.code);

	return {
		...scene,
		board: roomVisits.board,
		own: {table: own.table, archive: own.archive, progress},
		makeLinkCode,
		unlink(key: string): void {
			if (!otherKeysOf(context).some(other => other.key === key)) return;
			log(`unlinks ${key}`);
			services.links.unlink(key, guest.id);
			scene.take({
				kind: 'lobby',
				notice: 'That computer is unlinked. It can no longer play as you.',
			});
		},
		invite: roomVisits.invite,
		playAnyone: (): void => roomVisits.playAnyone(),
		challenge: roomVisits.challenge,
		decline: roomVisits.decline,
		askForCode: (): void => scene.take({kind: 'code', problem: undefined}),
		join,
		enter: roomVisits.enter,
		watch: roomVisits.watch,
		playComputer: own.open,
		ask(request: GuestRequest): void {
			const location = scene.location();
			if (location.kind === 'seated') location.occupancy.act(request);
		},
		leave: (): void => roomVisits.leave('away'),
		withdraw: (): void => roomVisits.leave('left'),
		end,
	};
}
