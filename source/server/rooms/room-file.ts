import * as v from 'valibot';
import {freshSnapshot, type Match, matchFrom, twoHumans} from '../../match/match.js';
import {colours} from '../../rules/players.js';
import {accept} from '../../rules/result.js';
import {parseFields} from '../../storage/fields.js';
import {fieldsOf, snapshotOf} from '../../storage/game-file.js';
import {paces, presences} from '../../ui/visit.js';
import type {Format} from '../vault/contents.js';
import {storedName, time} from '../vault/fields.js';
import type {Room} from './room.js';

const seat = v.object({
	id: v.string(),
	name: storedName,
	network: v.string(),
	presence: v.picklist(presences),
	since: time,
	hasNews: v.boolean(),
});

const schema = v.object({
	version: v.literal(1),
	code: v.optional(v.pipe(v.string(), v.regex(/^[A-Z\d]+$/))),
	pace: v.picklist(paces),
	openedAt: time,
	touchedAt: time,
	seats: v.object({red: seat, yellow: v.optional(seat)}),
	turn: v.optional(v.object({left: time, from: time})),
	rematchOfferedBy: v.optional(v.picklist(colours)),
});

/** Every room's match is alike but for its games, so thousands share the rest. */
const unplayed: Match = matchFrom(freshSnapshot(twoHumans));

export const roomFormat: Format<Room> = {
	kind: 'room',
	version: 1,
	fieldsOf: ({id: _, match, ...room}) => ({...room, match: fieldsOf(match)}),
	read(fields, id) {
		const parsed = parseFields(schema, fields);
		if (!parsed.ok) return parsed;
		const snapshot = snapshotOf(fields.match);
		if (!snapshot.ok) return snapshot;
		const {code, pace, openedAt, touchedAt, seats, turn, rematchOfferedBy} = parsed.value;
		const {earlier, game, forfeit} = snapshot.value;
		const match = {...unplayed, earlier, game, forfeit};
		return accept({id, code, pace, openedAt, touchedAt, seats, match, turn, rematchOfferedBy});
	},
};
