import type {Table} from '../../match/table.js';
import {type Colour, colours} from '../../rules/players.js';
import type {FriendScene, WaitingScene, WatchScene} from '../../ui/visit.js';
import {describeSeconds} from '../limits.js';
import {claimTime, friendOf, isHere, type Room} from '../rooms/room.js';
import {gameCommand} from '../ssh/addresses.js';
import {challengeIn, namesIn, othersListings} from './lobby-scene.js';
import {labellerFor, type Outlook} from './outlook.js';

const mostOthersShown: number = 2;

function inRoom({venue}: Outlook, {id, pace}: Room): Pick<WatchScene, 'id' | 'pace' | 'isUnsaved'> {
	return {id, pace, isUnsaved: venue.roomFiles.isBehind(id)};
}

export function waitingScene(outlook: Outlook, room: Room): WaitingScene {
	const {code, seats} = room;
	const waiting = othersListings(outlook).challenges.filter(other => isHere(other.seats.red));
	const label = labellerFor(outlook, waiting);
	return {
		kind: 'waiting',
		...inRoom(outlook, room),
		returnCode: outlook.guest.returnCodeFor(seats.red.id),
		invitation: code ? {code, command: gameCommand(outlook.endpoint, `join ${code}`)} : undefined,
		challenges: waiting.slice(0, mostOthersShown).map(other => challengeIn(other, label)),
	};
}

function claimIn({venue, countdown}: Outlook, room: Room, colour: Colour): FriendScene['claim'] {
	const {now} = countdown;
	const time = claimTime(room, colour, venue.limits);
	if (time === undefined) return undefined;
	return now >= time ? 'now' : {after: countdown.show({left: time - now, from: now})};
}

export function friendScene(
	outlook: Outlook,
	room: Room,
	colour: Colour,
	table: Table,
): FriendScene {
	const {venue, guest, countdown} = outlook;
	return {
		kind: 'friend',
		...inRoom(outlook, room),
		table,
		colour,
		names: namesIn(room, labellerFor(outlook, [room])),
		timeLeft: room.turn && countdown.show(room.turn),
		friend: friendOf({room, colour})?.presence ?? 'left',
		claim: claimIn(outlook, room, colour),
		holdTime: describeSeconds(venue.limits.holdSeconds),
		rematchOfferedBy: room.rematchOfferedBy,
		returnCode: guest.returnCodeFor(room.seats[colour]?.id ?? ''),
	};
}

export function watchScene(outlook: Outlook, room: Room, table: Table): WatchScene {
	return {
		kind: 'watch',
		...inRoom(outlook, room),
		table,
		names: namesIn(room, labellerFor(outlook, [room])),
		timeLeft: room.turn && outlook.countdown.show(room.turn),
		absent: colours.filter(colour => !isHere(room.seats[colour])),
	};
}
