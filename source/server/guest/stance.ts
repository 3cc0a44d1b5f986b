import {turnOf} from '../../match/match.js';
import type {OtherGameNews, Scene} from '../../ui/visit.js';
import {friendOf, isHere, phaseOf, type Room} from '../rooms/room.js';
import type {Hold} from '../rooms/seating.js';
import {type Entrance, lobbyScene} from './lobby-scene.js';
import type {Outlook} from './outlook.js';
import {friendScene, waitingScene, watchScene} from './room-scenes.js';
import type {RoomTable} from './room-table.js';

/** `room` is the latest that was heard of, so a watcher keeps the board after the room has closed. */
type InRoom = {room: Room; readonly table: RoomTable};

/** Where a guest is. Their scene follows from this and the rooms. */
export type Stance =
	| ({readonly kind: 'lobby'} & Entrance)
	| {readonly kind: 'code'; readonly problem: string | undefined}
	| {readonly kind: 'computer'; readonly news: OtherGameNews | undefined}
	| ({readonly kind: 'seated'; readonly hold: Hold} & InRoom)
	| ({readonly kind: 'watching'; readonly stop: () => void} & InRoom);

export function isUnsaved(
	stance: Stance,
	{venue, guest}: Pick<Outlook, 'venue' | 'guest'>,
): boolean {
	return 'room' in stance
		? venue.roomFiles.isBehind(stance.room.id)
		: venue.profiles.isBehind(guest.person());
}

export function sceneOf(stance: Stance, outlook: Outlook): Scene {
	switch (stance.kind) {
		case 'lobby':
			return lobbyScene(outlook, stance);
		case 'seated':
			return phaseOf(stance.room) === 'waiting'
				? waitingScene(outlook, stance.room)
				: friendScene(outlook, stance.room, stance.hold.colour, stance.table);
		case 'watching':
			return watchScene(outlook, stance.room, stance.table);
		case 'computer':
			return {...stance, isUnsaved: isUnsaved(stance, outlook)};
		case 'code':
			return stance;
	}
}

/** Whether the next step is somebody else's. */
export function isWaiting(stance: Stance): boolean {
	if (!('room' in stance)) return false;
	const {room} = stance;
	if (stance.kind === 'watching') return phaseOf(room) === 'playing';
	const {colour} = stance.hold;
	if (phaseOf(room) === 'over') {
		return room.rematchOfferedBy === colour && isHere(friendOf({room, colour}));
	}

	return phaseOf(room) === 'waiting' || turnOf(room.match) !== colour;
}

export function showsListings(stance: Stance): boolean {
	return (
		stance.kind === 'lobby' || (stance.kind === 'seated' && phaseOf(stance.room) === 'waiting')
	);
}
