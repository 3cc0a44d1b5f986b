// Imports the folder of version 0.1, and again whenever that version has been run since.

import {isDeepStrictEqual} from 'node:util';
import * as v from 'valibot';
import {settingsAmong} from '../../match/settings.js';
import {colours, opponentOf} from '../../rules/players.js';
import {salvageProgress} from '../../study/progress/parse-progress.js';
import {noProgress} from '../../study/progress/progress.js';
import {count} from '../../text/words.js';
import type {Limits} from '../limits.js';
import type {Log} from '../log.js';
import {isKeyless} from '../people/codes.js';
import {nameKeyOf} from '../people/names.js';
import {gameIdOf, recordGame} from '../people/results.js';
import {phaseOf, type Room, type Seat, seatsIn} from '../rooms/room.js';
import {readOldFiles, stampOfOldFiles} from './old-files.js';
import {type OldGuest, readOldGuest} from './old-guests.js';
import {isFurtherOn, leadsTo, mergeProgress, merging, shifted} from './old-merge.js';
import {importPeople, type PeopleByKey, personFor, withTag} from './old-people.js';
import {peopleRowsIn} from './people-rows.js';
import {type Profile, profileIn} from './profile-rows.js';
import {createRoomReader, time} from './room-json.js';
import {type RoomRows, roomRowsIn} from './room-rows.js';
import {parseJson, readFact, type Tables, writeFact} from './tables.js';

type Options = {readonly secret: string; readonly limits: Limits; readonly log: Log};

type Import = {
	readonly tables: Tables;
	readonly people: PeopleByKey;
	readonly added: ReadonlySet<string>;
	/** The profile to add a person's games to. */
	readonly historyOf: (id: string) => Profile;
};

/** What the folder held when it was last imported. Version 2 of the database did not note it. */
const lastImport = v.object({stamp: v.string(), rooms: v.array(v.string())});

function importGuest({tables, people, added, historyOf}: Import, guest: OldGuest): void {
	const {id} = people.get(guest.id)?.[0] ?? guest;
	const profile = profileIn(tables, id);
	const [stored, old] = [profile.progress(), salvageProgress(guest.progress)];
	const progress = isDeepStrictEqual(stored, noProgress) ? old : mergeProgress(stored, old);
	profile.changeSettings({...settingsAmong(guest.settings), ...profile.settings()});
	if (!isDeepStrictEqual(progress, stored)) profile.writeProgress(progress);
	for (const rival of added.has(id) ? guest.earlier.toReversed() : [])
		profile.addScore(personFor(people, rival), rival.tally);
	for (const {game, against} of guest.games) {
		// A room that lapsed has no result to tell the colours by.
		const isOwn = (colour: 'red' | 'yellow'): boolean =>
			(people.get(guest.id) ?? []).some(
				each => each.untaggedKey === nameKeyOf(game.names?.[colour] ?? '#'),
			);
		const ownColour =
			game.ownColour ??
			(/^[\da-f]{12}-\d+$/.test(game.id) ? (colours.find(isOwn) ?? 'red') : undefined);
		const name = (ownColour && game.names?.[ownColour]) ?? '';
		const owner = historyOf(personFor(people, {id: guest.id, name}).id);
		const names = ownColour &&
			against && {
				[ownColour]: withTag(people, {id: guest.id, name}),
				[opponentOf(ownColour)]: withTag(people, against),
			};
		owner.writeGame({...game, ownColour, ...(names && {names})});
		if (against) owner.addScore(personFor(people, against), {[against.result]: 1});
	}
}

function withPeople(room: Room, people: PeopleByKey): Room {
	const seated = (seat: Seat): Seat => ({...seat, ...personFor(people, seat)});
	const {red, yellow} = room.seats;
	return {...room, seats: {red: seated(red), yellow: yellow && seated(yellow)}};
}

function recordRoom({historyOf}: Import, room: Room): void {
	const names = {red: room.seats.red.name, yellow: room.seats.yellow?.name};
	for (const roomSeat of seatsIn(room).filter(({seat}) => !isKeyless(seat.id)))
		recordGame(historyOf(roomSeat.seat.id), roomSeat, names);
}

/** Of two versions of a room, one goes on. The other's game goes into the histories, if it differs. */
function importRoom(job: Import, rows: RoomRows, room: Room, wasImported: boolean): void {
	const stored = rows.read(room.id);
	const goesOn = stored ? isFurtherOn(room, stored) : !wasImported;
	if (goesOn) rows.write(room);
	const [kept, other] = goesOn ? [room, stored] : [stored, room];
	const isInKept =
		kept && other && gameIdOf(kept) === gameIdOf(other) && leadsTo(other.match, kept.match);
	if (other && !isInKept) recordRoom(job, other);
	// A kill may have come between the room's file and a player's.
	if (goesOn && phaseOf(room) === 'over') recordRoom(job, room);
}

export function importOldFolder(
	folder: string,
	tables: Tables,
	{secret, limits, log}: Options,
): void {
	const stamp = stampOfOldFiles(folder);
	const last = v.parse(
		v.fallback(v.optional(lastImport), undefined),
		parseJson(readFact(tables, 'old folder')),
	);
	if (stamp === undefined || stamp === last?.stamp) return;
	const skip = (what: string): undefined =>
		void log(`warning: ${what} cannot be read, and was not imported`);
	const roomFiles = readOldFiles(folder, 'room', log);
	const guestFiles = readOldFiles(folder, 'guest', log);
	const oldNow = [...readOldFiles(folder, 'clock', log), ...roomFiles, ...guestFiles]
		.map(({fields}) => v.parse(v.fallback(time, 0), fields.time ?? fields.touchedAt))
		.reduce((latest, each) => Math.max(latest, each), 0);

	const readRoom = createRoomReader(() => oldNow);
	const rooms = roomFiles.flatMap(
		({id, fields}) => readRoom(id, fields) ?? skip(`room ${id}`) ?? [],
	);
	const guests = guestFiles.flatMap(
		({id, fields}) =>
			readOldGuest(fields, () => skip(`a game of guest ${id}`)) ?? skip(`guest ${id}`) ?? [],
	);

	const clock = readFact(tables, 'clock');
	const now = Number(clock ?? oldNow) || 0;
	const addedGames = new Set<string>();
	const historyOf = (id: string): Profile =>
		merging(profileIn(tables, id), limits.pastGames, clock === undefined, game =>
			addedGames.add(game.id),
		);
	const job = {
		tables,
		historyOf,
		...importPeople(peopleRowsIn(tables), {rooms, guests}, now, secret),
	};
	/** With no note of it, a room that is still waiting or has left a game behind is taken for an old one. */
	const wasImported = (room: Room): boolean =>
		last?.rooms.includes(room.id) ??
		(clock !== undefined &&
			(phaseOf(room) === 'waiting' ||
				seatsIn(room).some(({seat}) => profileIn(tables, seat.id).game(gameIdOf(room)))));
	for (const guest of guests) importGuest(job, guest);
	const roomRows = roomRowsIn(tables, {limits, now: () => now, log});
	for (const room of rooms.map(each => shifted(withPeople(each, job.people), now - oldNow)))
		importRoom(job, roomRows, room, wasImported(room));

	writeFact(tables, 'clock', String(now));
	writeFact(tables, 'old folder', JSON.stringify({stamp, rooms: rooms.map(({id}) => id)}));
	log(
		`${folder} is imported, and is no longer needed. It had ${count(addedGames.size, 'game')} to add to the histories`,
	);
}
