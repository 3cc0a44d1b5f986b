import {outcomeOf} from '../../match/ending.js';
import {hasBegun, turnOf} from '../../match/match.js';
import {keyboardViewer} from '../../match/viewer.js';
import {
	type GuestNames,
	type LobbyScene,
	type OpenChallenge,
	type OwnListing,
	standings,
} from '../../ui/visit.js';
import {gameIn, rivalsOf} from '../profiles/profile.js';
import {isKeyless} from '../rooms/codes.js';
import type {Listings} from '../rooms/listings.js';
import {friendOf, isHere, type Place, phaseOf, type Room} from '../rooms/room.js';
import type {Labeller} from './labels.js';
import {labellerFor, type Outlook} from './outlook.js';
import {explainForgetting} from './refusals.js';
import {describeKeeping} from './way-back.js';

/** The listings, less the guest's own rooms. */
export function othersListings({venue, guest}: Pick<Outlook, 'venue' | 'guest'>): Listings {
	const own = new Set(venue.seating.placesOf(guest).map(({room}) => room.id));
	const {challenges, games} = venue.listings();
	const isOthers = ({id}: Room): boolean => !own.has(id);
	return {challenges: challenges.filter(isOthers), games: games.filter(isOthers)};
}

export function challengeIn({id, pace, seats}: Room, label: Labeller): OpenChallenge {
	return {id, pace, name: label(seats.red), isAway: !isHere(seats.red)};
}

export function namesIn({seats}: Room, label: Labeller): GuestNames {
	return {red: label(seats.red), yellow: seats.yellow ? label(seats.yellow) : ''};
}

function standingOf({room, colour}: Place): OwnListing['standing'] {
	if (phaseOf(room) === 'waiting') return room.code ? 'invitation' : 'challenge';
	const outcome = outcomeOf(room.match);
	if (outcome === 'open') return turnOf(room.match) === colour ? 'your-move' : 'their-move';
	return outcome === 'draw' ? 'drawn' : outcome === colour ? 'won' : 'lost';
}

function urgency(place: Place): readonly [number, number] {
	const {turn} = place.room;
	return [standings.indexOf(standingOf(place)), turn ? turn.from + turn.left : Number.MAX_VALUE];
}

function byUrgency(one: Place, other: Place): number {
	const [[rank, due], [otherRank, otherDue]] = [urgency(one), urgency(other)];
	return rank - otherRank || due - otherDue || one.room.openedAt - other.room.openedAt;
}

function unfinishedOwnGame({venue, guest}: Outlook): string | undefined {
	const {current} = venue.profiles.get(guest.person());
	const game = current && gameIn(current);
	if (!game || !turnOf(game) || !hasBegun(game)) return undefined;
	const {red, yellow} = keyboardViewer(game).names;
	return (game.seats.red === 'human' ? yellow : red) ?? 'Both sides';
}

/** How a guest came to the lobby: turned away from something, or `from` a room that is kept. */
export type Entrance = {readonly refusal?: string; readonly from?: string | undefined};

/** A game's own row says how it stands, and stays true as the clock runs. */
function noticeFor(
	{venue, guest, countdown}: Outlook,
	{refusal, from}: Entrance,
): string | undefined {
	const left = venue.seating.placesOf(guest).find(({room}) => room.id === from);
	const quota = venue.profiles.quotaFor(guest.person());
	if (left && phaseOf(left.room) !== 'playing' && !left.seat.hasNews) {
		return describeKeeping(left, venue.limits, countdown.now);
	}

	return refusal ?? (quota && explainForgetting(quota));
}

export function lobbyScene(outlook: Outlook, entrance: Entrance): LobbyScene {
	const {venue, guest, countdown} = outlook;
	const {challenges, games} = othersListings(outlook);
	const label = labellerFor(outlook, [...challenges, ...games]);
	const rivals = rivalsOf(venue.profiles.get(guest.person()));
	const hasNamesake = (name: string): boolean =>
		rivals.filter(each => each.name === name).length > 1;

	function listing(place: Place): OwnListing {
		const {id, turn} = place.room;
		const friend = friendOf(place);
		const timeLeft = turn && countdown.show(turn);
		return {id, standing: standingOf(place), opponent: friend && label(friend), timeLeft};
	}

	return {
		kind: 'lobby',
		name: label(guest.person()),
		notice: noticeFor(outlook, entrance),
		ownGames: venue.seating.placesOf(guest).sort(byUrgency).map(listing),
		computer: unfinishedOwnGame(outlook),
		challenges: challenges.map(room => challengeIn(room, label)),
		openGames: games.map(room => ({id: room.id, names: namesIn(room, label), pace: room.pace})),
		rivals: rivals.map(rival => {
			const keyless = hasNamesake(rival.name) ? `${rival.name}, no key` : rival.name;
			return {name: isKeyless(rival.id) ? keyless : label(rival), tally: rival.tally};
		}),
	};
}
