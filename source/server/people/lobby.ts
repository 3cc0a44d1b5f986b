// What every guest's lobby has in common. It is built when first asked for, and shared until it changes.
import type {OpenChallenge, OpenGame} from '../../protocol/visit.js';
import type {Watchable} from '../../state/store.js';
import type {Listings} from '../rooms/listings.js';
import {isHere, type Room, rulesOf} from '../rooms/room.js';
import type {Named} from './guest.js';
import {type Labeller, namesIn} from './labels.js';

/** `seated` are the ids of those whose own room it is. */
export type Listed<Listing> = {readonly listing: Listing; readonly seated: readonly string[]};

export type Lobby = {
	readonly challenges: readonly Listed<OpenChallenge>[];
	readonly games: readonly Listed<OpenGame>[];
	/** The first who came, each with the name to show. */
	readonly people: readonly Named[];
};

type Sources = {
	readonly listings: () => Listings;
	readonly presence: Watchable<readonly Named[]>;
	readonly removals: Watchable<unknown>;
	readonly label: Labeller;
};

const mostPeopleListed: number = 100;

export function challengeIn(room: Room, label: Labeller): OpenChallenge {
	const {id, pace, seats, challenged} = room;
	return {
		id,
		pace,
		rules: rulesOf(room),
		name: label(seats.red),
		isAway: !isHere(seats.red),
		isPersonal: Boolean(challenged),
	};
}

function gameIn(room: Room, label: Labeller): OpenGame {
	return {id: room.id, names: namesIn(room, label), pace: room.pace, rules: rulesOf(room)};
}

function buildLobby({listings, presence, label}: Sources): Lobby {
	const list = <Listing>(
		rooms: readonly Room[],
		listingOf: (room: Room, label: Labeller) => Listing,
	): Listed<Listing>[] =>
		rooms.map(room => ({
			listing: listingOf(room, label),
			seated: [room.seats.red.id, room.seats.yellow?.id ?? []].flat(),
		}));
	const first = presence.getState().slice(0, mostPeopleListed);
	return {
		challenges: list(listings().challenges, challengeIn),
		games: list(listings().games, gameIn),
		people: first.map(guest => ({id: guest.id, name: label(guest)})),
	};
}

export function shareLobby(sources: Sources): () => Lobby {
	const {listings, presence, removals} = sources;
	let built: {readonly from: readonly unknown[]; readonly lobby: Lobby} | undefined;
	return (): Lobby => {
		const from = [listings(), presence.getState(), removals.getState()];
		if (!built?.from.every((source, index) => source === from[index]))
			built = {from, lobby: buildLobby(sources)};
		return built.lobby;
	};
}
