import {outcomeOf} from '../../match/ending.js';
import {hasBegun, turnOf} from '../../match/match.js';
import {keyboardViewer} from '../../match/viewer.js';
import {type LobbyScene, type OwnKey, type OwnListing, standings} from '../../protocol/visit.js';
import {isKeyless} from '../people/codes.js';
import type {Guest} from '../people/guest.js';
import {challengeIn, type Listed} from '../people/lobby.js';
import {canBeTaken, friendOf, phaseOf, type RoomSeat, rulesOf} from '../rooms/room.js';
import {describeKeeping} from './parting.js';
import {explainForgetting} from './refusals.js';
import type {SceneContext, VisitContext} from './scene-context.js';

/** The listings, less the guest's own rooms. */
export function othersOf<Listing>(guest: Guest, listed: readonly Listed<Listing>[]): Listing[] {
	const ids = guest.ids();
	return listed
		.filter(({seated}) => !seated.some(id => ids.includes(id)))
		.map(({listing}) => listing);
}

function standingOf({room, colour}: RoomSeat): OwnListing['standing'] {
	if (room.challenged?.hasDeclined) return 'declined';
	if (phaseOf(room) === 'waiting') return room.code ? 'invitation' : 'challenge';
	const outcome = outcomeOf(room.match);
	if (outcome === 'open') return turnOf(room.match) === colour ? 'your-move' : 'their-move';
	return outcome === 'draw' ? 'drawn' : outcome === colour ? 'won' : 'lost';
}

function urgency(roomSeat: RoomSeat): readonly [number, number] {
	const {turn} = roomSeat.room;
	return [standings.indexOf(standingOf(roomSeat)), turn ? turn.from + turn.left : Number.MAX_VALUE];
}

function byUrgency(one: RoomSeat, other: RoomSeat): number {
	const [[rank, due], [otherRank, otherDue]] = [urgency(one), urgency(other)];
	return rank - otherRank || due - otherDue || one.room.openedAt - other.room.openedAt;
}

function unfinishedOwnGame({services, guest}: SceneContext): string | undefined {
	const game = services.profileOf(guest.id).lastOwnGame();
	if (!game || !turnOf(game) || !hasBegun(game)) return undefined;
	const {red, yellow} = keyboardViewer(game).names;
	return (game.seats.red === 'human' ? yellow : red) ?? 'Both sides';
}

/** Each once, with its latest visit. */
export function otherKeysOf({services, guest, key}: VisitContext): OwnKey[] {
	const logins = isKeyless(guest.id) ? [] : services.people.loginsOf(guest.id);
	const others = logins
		.filter(login => login.key !== key)
		.map(login => ({key: login.key, usedOn: login.usedOn ?? undefined}))
		.sort((a, b) => (a.usedOn ?? '').localeCompare(b.usedOn ?? ''));
	return [...new Map(others.map(other => [other.key, other])).values()];
}

/** How a guest came to the lobby: with something to be told, or `from` a room that is kept. */
export type Entrance = {readonly notice?: string | undefined; readonly from?: string | undefined};

/** A game's own row says how it stands, and stays true as the clock runs. */
function noticeFor(
	context: SceneContext,
	own: readonly RoomSeat[],
	{notice, from}: Entrance,
): string | undefined {
	const left = own.find(({room}) => room.id === from);
	if (left && phaseOf(left.room) !== 'playing' && !left.seat.hasNews)
		return describeKeeping(left, context);
	return notice ?? (context.quota && explainForgetting(context.quota));
}

export function lobbyScene(context: SceneContext, entrance: Entrance): LobbyScene {
	const {services, guest, countdown} = context;
	const {label, leagues, people, removals, rooms} = services;
	const own = services.seating.seatsOf(guest).sort(byUrgency);
	const lobby = services.lobby();
	const personal = guest.ids().flatMap(rooms.challenging).filter(canBeTaken);

	function listing(roomSeat: RoomSeat): OwnListing {
		const {id, turn, challenged} = roomSeat.room;
		const friend = friendOf(roomSeat) ?? challenged;
		const timeLeft = turn && countdown.show(turn);
		return {
			id,
			standing: standingOf(roomSeat),
			opponent: friend && label(friend),
			rules: rulesOf(roomSeat.room),
			isLeague: leagues.counts(roomSeat.room),
			timeLeft,
		};
	}

	return {
		kind: 'lobby',
		name: label(guest),
		isRemembered: !isKeyless(guest.id),
		notice: noticeFor(context, own, entrance),
		ownGames: own.map(listing),
		computer: unfinishedOwnGame(context),
		league: leagues.newest(),
		otherKeys: otherKeysOf(context),
		challenges: [
			...personal.map(room => challengeIn(room, label)),
			...othersOf(guest, lobby.challenges),
		],
		openGames: othersOf(guest, lobby.games),
		othersHere: lobby.people.filter(({id}) => id !== guest.id).map(({name}) => name),
		rivals: services
			.profileOf(guest.id)
			.rivals()
			.map(({id, name, board, tally}) => {
				const isBorrowed = isKeyless(id) && people.isTaken(name);
				return {id, name: removals.shown(name) + (isBorrowed ? ', no key' : ''), board, tally};
			}),
	};
}
