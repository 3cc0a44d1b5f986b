// The format of a saved game. Each version adds only values, and fields that may be absent.

import {basename} from 'node:path';
import {isDeepStrictEqual} from 'node:util';
import * as v from 'valibot';
import {endingOf, forfeitReasons} from '../match/ending.js';
import type {PastGame} from '../match/history.js';
import {longestMatch, nameWidth} from '../match/limits.js';
import {aids, type Snapshot} from '../match/match.js';
import {formatMoves, parseMoves} from '../notation/moves.js';
import {parseSize, rulesAsJson, rulesFrom} from '../notation/rules-name.js';
import {replay, rewind} from '../rules/game.js';
import {type BotSeat, colours, isBot, players} from '../rules/players.js';
import {accept, type Result} from '../rules/result.js';
import {cut} from '../text/fit.js';
import {safeName} from '../text/names.js';
import {type Document, formatDocument, readDocument} from './document.js';
import {amount, parseFields} from './fields.js';
import {damaged, type Fault} from './files.js';

const version: number = 4;

const digits = v.pipe(v.string(), v.regex(/^[1-9]*$/));
const name = v.optional(
	v.pipe(
		v.string(),
		v.transform(text => cut(safeName(text), nameWidth).trim() || undefined),
	),
);

const player = v.union([v.picklist(players), v.custom<BotSeat>(isBot)]);

const snapshotSchema = v.object({
	seats: v.object({red: player, yellow: player}),
	names: v.optional(v.object({red: name, yellow: name})),
	firstTo: v.optional(v.pipe(amount, v.minValue(1), v.maxValue(longestMatch))),
	extraHelp: v.optional(v.picklist(colours)),
	starter: v.optional(v.picklist(colours)),
	headStart: v.optional(v.boolean()),
	earlier: v.object({red: amount, yellow: amount, draw: amount}),
	board: v.optional(v.pipe(v.string(), v.regex(/^\dx\d$/), v.transform(parseSize))),
	connect: v.optional(amount),
	first: v.picklist(colours),
	moves: digits,
	setUp: v.optional(amount),
	given: v.optional(amount),
	ending: v.optional(
		v.variant('reason', [
			v.object({winner: v.picklist(colours), reason: v.picklist(forfeitReasons)}),
			v.object({winner: v.picklist(colours), reason: v.literal('four')}),
			v.object({reason: v.literal('draw')}),
		]),
	),
	undone: digits,
	aids: v.pipe(v.array(v.picklist(aids)), v.maxLength(aids.length)),
});

const headSchema = v.object({
	version: v.picklist([1, 2, 3, version]),
	playedAt: v.pipe(v.string(), v.isoTimestamp(), v.toDate()),
});

/** A snapshot as JSON holds it. */
export function fieldsOf(snapshot: Snapshot): Document {
	const {seats, names, firstTo, extraHelp, earlier, game, setUp, given, undone, aids} = snapshot;
	return {
		seats: {red: seats.red, yellow: seats.yellow},
		names: names?.red || names?.yellow ? {red: names.red, yellow: names.yellow} : undefined,
		firstTo,
		extraHelp,
		starter: snapshot.starter,
		headStart: snapshot.headStart || undefined,
		earlier: {red: earlier.red, yellow: earlier.yellow, draw: earlier.draw},
		...rulesAsJson(game.rules),
		first: game.first,
		moves: formatMoves(game.moves),
		setUp: setUp || undefined,
		given,
		ending: endingOf(snapshot),
		undone: formatMoves(undone),
		aids,
	};
}

/** Checks the fields, and replays the game through the rules. */
export function snapshotOf(fields: unknown): Result<Snapshot, Fault> {
	const parsed = parseFields(snapshotSchema, fields);
	if (!parsed.ok) return parsed;

	const {board, connect, first, moves, undone, ending, ...rest} = parsed.value;
	const rules = rulesFrom({board, connect});
	if (!rules.ok) return damaged(`has a wrong board: ${rules.reason}`);
	// What redo would play must be legal too.
	const line = replay(parseMoves(moves + undone), {rules: rules.value, first});
	if (!line.ok) {
		return damaged(`holds an impossible game: move ${line.reason.moveNumber} is illegal`);
	}

	const game = undone === '' ? line.value : rewind(line.value, moves.length);
	if ((rest.setUp ?? 0) > moves.length) return damaged('has a "setUp" beyond its last move');
	const snapshot = {...rest, game, undone: parseMoves(undone)};
	if (!ending) return accept(snapshot);
	const isOnBoard = ending.reason === 'four' || ending.reason === 'draw';
	const ended = isOnBoard ? snapshot : {...snapshot, forfeit: ending};
	return isDeepStrictEqual(endingOf(ended), {winner: undefined, ...ending})
		? accept(ended)
		: damaged('has an "ending" that its moves do not allow');
}

export function isSameSnapshot(one: Snapshot, other: Snapshot): boolean {
	return JSON.stringify(fieldsOf(one)) === JSON.stringify(fieldsOf(other));
}

/** The same game at the same point, whatever aids have been counted against it. */
export function isSamePlay(one: Snapshot, other: Snapshot): boolean {
	return isSameSnapshot({...one, aids: []}, {...other, aids: []});
}

export function formatGameFile(game: PastGame): string {
	return formatDocument(version, {playedAt: game.playedAt.toISOString(), ...fieldsOf(game)});
}

export function readGameFile(path: string): Result<PastGame, Fault> {
	const document = readDocument(path, version);
	if (!document.ok) return document;
	const head = parseFields(headSchema, document.value);
	if (!head.ok) return head;
	const snapshot = snapshotOf(document.value);
	if (!snapshot.ok) return snapshot;
	return accept({...snapshot.value, id: basename(path), playedAt: head.value.playedAt});
}
