import type {Table} from '../../match/table.js';
import type {FriendScene, WaitingScene, WatchScene} from '../../protocol/visit.js';
import {type Colour, colours} from '../../rules/players.js';
import {areSameRules} from '../../rules/rules.js';
import {describeSeconds} from '../limits.js';
import {namesIn} from '../people/labels.js';
import {challengeIn} from '../people/lobby.js';
import {claimTime, friendOf, isHere, type Room, rulesOf} from '../rooms/room.js';
import {gameCommand} from '../ssh/addresses.js';
import {othersOf} from './lobby-scene.js';
import type {SceneContext} from './scene-context.js';

const mostOthersShown: number = 2;

export function waitingScene(context: SceneContext, room: Room): WaitingScene {
	const {services, guest, endpoint} = context;
	const {label, presence, rooms} = services;
	const {id, pace, code, challenged, seats} = room;
	const personal = guest
		.ids()
		.flatMap(rooms.challenging)
		.map(other => challengeIn(other, label));
	const others = [...personal, ...othersOf(guest, services.lobby().challenges)];
	const rules = rulesOf(room);
	const waiting = others.filter(other => !other.isAway && areSameRules(other.rules, rules));
	return {
		kind: 'waiting',
		rules,
		id,
		pace,
		returnCode: guest.returnCodeFor(seats.red.id),
		invitation: code ? {code, command: gameCommand(endpoint, `join ${code}`)} : undefined,
		challenged: challenged && {
			name: label(challenged),
			isHere: presence.isHere(challenged.id),
			hasDeclined: challenged.hasDeclined,
		},
		challenges: waiting.slice(0, mostOthersShown),
	};
}

function claimIn(
	{services, countdown}: SceneContext,
	room: Room,
	colour: Colour,
): FriendScene['claim'] {
	const {now} = countdown;
	const time = claimTime(room, colour, services.limits);
	if (time === undefined) return undefined;
	return now >= time ? 'now' : {after: countdown.show({left: time - now, from: now})};
}

export function friendScene(
	context: SceneContext,
	room: Room,
	colour: Colour,
	table: Table,
): FriendScene {
	const {services, guest, countdown} = context;
	const friend = friendOf({room, colour});
	return {
		kind: 'friend',
		id: room.id,
		pace: room.pace,
		table,
		colour,
		names: namesIn(room, services.label),
		timeLeft: room.turn && countdown.show(room.turn),
		friend: friend && services.isRemoved(friend) ? 'removed' : (friend?.presence ?? 'left'),
		league: services.leagues.counts(room) ? services.leagues.newest()?.title : undefined,
		allowsRematch: !room.league,
		claim: claimIn(context, room, colour),
		holdTime: describeSeconds(services.limits.holdSeconds),
		rematchOfferedBy: room.rematchOfferedBy,
		returnCode: guest.returnCodeFor(room.seats[colour]?.id ?? ''),
	};
}

export function watchScene(
	{services, countdown}: SceneContext,
	room: Room,
	table: Table,
): WatchScene {
	return {
		kind: 'watch',
		id: room.id,
		pace: room.pace,
		table,
		names: namesIn(room, services.label),
		timeLeft: room.turn && countdown.show(room.turn),
		absent: colours.filter(colour => !isHere(room.seats[colour])),
	};
}
