import {accept, type Result} from '../../rules/result.js';
import {areSameRules, type Rules, standardRules} from '../../rules/rules.js';
import {createStore, type Store} from '../../state/store.js';
import {alternatives} from '../../text/words.js';
import type {Log} from '../log.js';
import type {Named} from '../people/guest.js';
import {guestName, nameKeyOf} from '../people/names.js';
import type {Departure} from '../rooms/reducer.js';
import {
	attendanceOf,
	canBeWatched,
	isHere,
	isOn,
	isOpenChallenge,
	phaseOf,
	type RoomSeat,
} from '../rooms/room.js';
import type {Occupancy, SeatRefusal} from '../rooms/seating.js';
import {seatsMeant} from './arrival.js';
import type {LiveScene} from './live-scene.js';
import {othersOf} from './lobby-scene.js';
import {describeWithdrawal} from './parting.js';
import {explain, type VisitRefusal} from './refusals.js';
import {createRoomTable} from './room-table.js';
import type {VisitContext} from './scene-context.js';

/** Takes a guest into rooms and out of them. A refusal leaves them in the lobby, with the reason. */
export type RoomVisits = {
	readonly board: Store<Rules>;
	/** Returns the guest's seat, if it is kept for them. */
	standUp(how: Departure): RoomSeat | undefined;
	leave(how: Departure): void;
	arrive(command: 'menu' | 'new' | 'play'): void;
	invite(): void;
	/** Takes the oldest live challenge on their board. If there is none, it returns to `posted` or posts one. */
	playAnyone(posted?: RoomSeat): void;
	enter(id: string): void;
	/** Returns what is wrong with the name, if nobody can be challenged by it. */
	challenge(name: string): string | undefined;
	decline(id: string): void;
	/** `onAdopted` hears that it was a return code, which may have changed who the guest is. */
	join(code: string, onAdopted: () => void): void;
	watch(id: string | undefined): void;
	watchPlayer(name: string): void;
};

export function createRoomVisits(scene: LiveScene, context: VisitContext, log: Log): RoomVisits {
	const {services, guest} = context;
	const {rooms, seating, watchers, limits, people, presence, removals, label} = services;

	const board = createStore(standardRules);

	function refused(refusal: VisitRefusal): string {
		log(`refused: ${refusal.replaceAll('-', ' ')}`);
		return explain(refusal, limits);
	}

	function turnAway(refusal: VisitRefusal): void {
		scene.take({kind: 'lobby', notice: refused(refusal)});
	}

	function standUp(how: Departure): RoomSeat | undefined {
		const location = scene.location();
		if (location.kind === 'watching') location.stop();
		if (location.kind !== 'seated') return undefined;
		location.occupancy.depart(how);
		const roomSeats = seating.seatsOf(guest);
		return roomSeats.find(({room, seat}) => room.id === location.room.id && !isHere(seat));
	}

	function sit(seated: Result<Occupancy, SeatRefusal>): void {
		const room = seated.ok ? rooms.get(seated.value.roomId) : undefined;
		if (!seated.ok || !room) turnAway(seated.ok ? 'gone' : seated.reason);
		else {
			const occupancy = seated.value;
			scene.take({kind: 'seated', occupancy, room, table: createRoomTable(room.match, occupancy)});
		}
	}

	function enter(id: string): void {
		standUp('away');
		sit(seating.enter(guest, id));
	}

	function invite(): void {
		sit(seating.open(guest, 'invitation', board.getState()));
	}

	function playAnyone(posted?: RoomSeat): void {
		const rules = board.getState();
		const challenges = othersOf(guest, services.lobby().challenges);
		const live = challenges.find(each => !each.isAway && areSameRules(each.rules, rules));
		const room = live ?? posted?.room;
		sit(room ? seating.enter(guest, room.id) : seating.open(guest, 'challenge', rules));
	}

	function whoIs(name: string): Named | undefined {
		return (
			people.named(name) ??
			presence.getState().find(each => nameKeyOf(label(each)) === nameKeyOf(name))
		);
	}

	function challenge(typed: string): string | undefined {
		const name = typed.trim();
		const opponent = whoIs(name);
		const namesakes = opponent
			? []
			: people
					.namesakes(name)
					.map(each => each.name)
					.filter(each => !removals.has(each));
		if (namesakes.length > 0) return `Type the full name: ${alternatives(namesakes)}.`;
		if (!opponent || removals.has(opponent.name))
			return `Nobody here is called ${name}. Check the spelling.`;
		if (guest.ids().includes(opponent.id)) return 'That is your own name.';
		const seated = seating.challenge(guest, opponent, board.getState());
		// At any other pace, it would be gone as soon as the guest left.
		if (seated.ok && !presence.isHere(opponent.id)) seated.value.act({type: 'pace', pace: 'slow'});
		sit(seated);
		return undefined;
	}

	function decline(id: string): void {
		if (guest.ids().includes(rooms.get(id)?.challenged?.id ?? '')) rooms.act(id, {type: 'decline'});
	}

	function leave(how: Departure): void {
		const location = scene.location();
		const kept = standUp(how);
		const notice =
			location.kind === 'seated' && !kept ? describeWithdrawal(location.room) : undefined;
		scene.take({kind: 'lobby', from: kept?.room.id, notice});
	}

	function arrive(command: 'menu' | 'new' | 'play'): void {
		const roomSeats = seating.seatsOf(guest);
		const [first, ...more] = seatsMeant(roomSeats, command);
		if (first && more.length === 0) enter(first.room.id);
		else if (first || command === 'menu') scene.take({kind: 'lobby'});
		else if (command === 'new') invite();
		else
			playAnyone(roomSeats.find(({room}) => isOpenChallenge(room) && isOn(room, board.getState())));
	}

	function join(code: string, onAdopted: () => void): void {
		const joined = seating.join(guest, code);
		if (!joined.ok) scene.take({kind: 'code', problem: refused(joined.reason)});
		else if (joined.value) sit(accept(joined.value));
		else {
			onAdopted();
			const [only, ...more] = seating.seatsOf(guest);
			if (only && more.length === 0) enter(only.room.id);
			else arrive('menu');
		}
	}

	function watch(id: string | undefined): void {
		const room = id ? rooms.get(id) : undefined;
		if (!id) turnAway('nothing-to-watch');
		else if (!room || !canBeWatched(room)) turnAway('gone');
		else if (watchers.of(id) >= limits.watchersPerGame) turnAway('watchersPerGame');
		else {
			log(`watches room ${id}`);
			const table = createRoomTable(room.match);
			scene.take({kind: 'watching', room, table, stop: watchers.add(id)});
		}
	}

	function watchPlayer(name: string): void {
		const player = removals.has(name) ? undefined : whoIs(name);
		// An invitation's game is not even said to exist.
		const [liveliest] = (player ? rooms.of(player.id) : [])
			.filter(room => canBeWatched(room) && phaseOf(room) === 'playing')
			.sort((a, b) => attendanceOf(b) - attendanceOf(a) || b.touchedAt - a.touchedAt);
		const notice = player
			? `${label(player)} has no game that you can watch.`
			: `Nobody here is called ${guestName(name)}. Check the spelling.`;
		if (liveliest) watch(liveliest.id);
		else scene.take({kind: 'lobby', notice});
	}

	return {
		board,
		standUp,
		leave,
		arrive,
		invite,
		playAnyone,
		enter,
		challenge,
		decline,
		join,
		watch,
		watchPlayer,
	};
}
