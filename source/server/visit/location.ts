import {turnOf} from '../../match/match.js';
import type {OtherGameNews, Scene} from '../../protocol/visit.js';
import {friendOf, isHere, phaseOf, type Room} from '../rooms/room.js';
import type {Occupancy} from '../rooms/seating.js';
import {type Entrance, lobbyScene} from './lobby-scene.js';
import {friendScene, waitingScene, watchScene} from './room-scenes.js';
import type {RoomTable} from './room-table.js';
import type {SceneContext} from './scene-context.js';

/** `room` is the latest that was heard of, so a watcher keeps the board after the room has closed. */
type InRoom = {room: Room; readonly table: RoomTable};

/** Where a guest is. Their scene follows from this and the rooms. */
export type Location =
	| ({readonly kind: 'lobby'} & Entrance)
	| {readonly kind: 'code'; readonly problem: string | undefined}
	| {readonly kind: 'computer'; readonly news: OtherGameNews | undefined}
	| ({readonly kind: 'seated'; readonly occupancy: Occupancy} & InRoom)
	| ({readonly kind: 'watching'; readonly stop: () => void} & InRoom);

export function sceneOf(location: Location, context: SceneContext): Scene {
	switch (location.kind) {
		case 'lobby':
			return lobbyScene(context, location);
		case 'seated':
			return phaseOf(location.room) === 'waiting'
				? waitingScene(context, location.room)
				: friendScene(context, location.room, location.occupancy.colour, location.table);
		case 'watching':
			return watchScene(context, location.room, location.table);
		case 'computer':
		case 'code':
			return location;
	}
}

/** Whether the next step is somebody else's. */
export function isWaiting(location: Location): boolean {
	if (!('room' in location)) return false;
	const {room} = location;
	if (location.kind === 'watching') return phaseOf(room) === 'playing';
	const {colour} = location.occupancy;
	if (phaseOf(room) === 'over') {
		return room.rematchOfferedBy === colour && isHere(friendOf({room, colour}));
	}

	if (room.challenged?.hasDeclined) return false;
	return phaseOf(room) === 'waiting' || turnOf(room.match) !== colour;
}

export function showsListings(location: Location): boolean {
	return (
		location.kind === 'lobby' ||
		(location.kind === 'seated' && phaseOf(location.room) === 'waiting')
	);
}
