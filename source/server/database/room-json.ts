// A room as JSON. A wrong value costs that value alone, unless there is no game without it.
import * as v from 'valibot';
import {gameNumberOf, matchFrom} from '../../match/match.js';
import {paces, presences} from '../../protocol/visit.js';
import {colours} from '../../rules/players.js';
import {fieldsOf, snapshotOf} from '../../storage/game-file.js';
import {invitationLength, randomCode} from '../people/codes.js';
import {storedName} from '../people/names.js';
import type {Room} from '../rooms/room.js';

/** Milliseconds on the server's clock. A wild one would put every game's clock out, so it is bounded. */
export const time: v.GenericSchema<number> = v.pipe(v.number(), v.minValue(0), v.maxValue(1e14));

const name = v.fallback(v.pipe(v.string(), v.transform(storedName)), 'guest');

/** A time that is wrong becomes `now`, so that it costs nobody their seat. */
function schemaAt(now: () => number) {
	const moment = v.fallback(time, now);
	const seat = v.object({
		id: v.string(),
		name,
		network: v.fallback(v.string(), ''),
		presence: v.fallback(v.picklist(presences), 'away'),
		since: moment,
		hasNews: v.fallback(v.boolean(), false),
		excusedUntil: v.fallback(v.optional(time), undefined),
	});
	const code = v.pipe(v.string(), v.regex(/^[A-Z\d]+$/));
	const challenged = v.object({id: v.string(), name, hasDeclined: v.fallback(v.boolean(), false)});
	return v.object({
		// If either is wrong, the game still stays out of the lobby.
		code: v.optional(v.fallback(code, () => randomCode(invitationLength))),
		challenged: v.optional(v.fallback(challenged, {id: '', name: 'guest', hasDeclined: true})),
		league: v.fallback(v.optional(v.string()), undefined),
		pace: v.fallback(v.picklist(paces), 'slow'),
		openedAt: moment,
		touchedAt: moment,
		seats: v.object({red: seat, yellow: v.optional(seat)}),
		turn: v.fallback(v.optional(v.object({left: time, from: time})), undefined),
		rematchOfferedBy: v.fallback(v.optional(v.picklist(colours)), undefined),
		match: v.unknown(),
	});
}

export function formatRoom({id: _, match, ...room}: Room): string {
	return JSON.stringify({...room, match: fieldsOf(match)});
}

/** Its result is undefined for a room whose seats or moves cannot be read. */
export function createRoomReader(
	now: () => number,
): (id: string, fields: unknown) => Room | undefined {
	const schema = schemaAt(now);
	return (id, fields) => {
		const parsed = v.safeParse(schema, fields);
		const snapshot = parsed.success ? snapshotOf(parsed.output.match) : undefined;
		if (!parsed.success || !snapshot?.ok) return undefined;
		const {code, turn, rematchOfferedBy} = parsed.output;
		const match = {...matchFrom(snapshot.value), gameId: gameNumberOf(snapshot.value) - 1};
		return {...parsed.output, id, code, turn, rematchOfferedBy, match};
	};
}
