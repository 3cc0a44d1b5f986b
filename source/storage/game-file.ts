// The format of a saved game.
import {basename} from 'node:path';
import * as v from 'valibot';
import type {PastGame} from '../match/history.js';
import {aids, type Snapshot} from '../match/match.js';
import {formatMoves, parseMoves} from '../notation/moves.js';
import {replay, rewind} from '../rules/game.js';
import {colours, players} from '../rules/players.js';
import {accept, type Result} from '../rules/result.js';
import {type Document, formatDocument, formatVersion, readDocument} from './document.js';
import {damaged, type Fault} from './files.js';

const digits = v.pipe(v.string(), v.regex(/^[1-7]*$/));
const games = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const schema = v.object({
	version: v.literal(formatVersion),
	playedAt: v.pipe(v.string(), v.isoTimestamp(), v.toDate()),
	seats: v.object({red: v.picklist(players), yellow: v.picklist(players)}),
	earlier: v.object({red: games, yellow: games, draw: games}),
	first: v.picklist(colours),
	moves: digits,
	undone: digits,
	aids: v.pipe(v.array(v.picklist(aids)), v.maxLength(aids.length)),
});

function fieldsOf({seats, earlier, game, undone, aids}: Snapshot): Document {
	return {
		seats: {red: seats.red, yellow: seats.yellow},
		earlier: {red: earlier.red, yellow: earlier.yellow, draw: earlier.draw},
		first: game.first,
		moves: formatMoves(game.moves),
		undone: formatMoves(undone),
		aids,
	};
}

export function isSameSnapshot(one: Snapshot, other: Snapshot): boolean {
	return JSON.stringify(fieldsOf(one)) === JSON.stringify(fieldsOf(other));
}

export function formatGameFile(game: PastGame): string {
	return formatDocument({playedAt: game.playedAt.toISOString(), ...fieldsOf(game)});
}

export function readGameFile(path: string): Result<PastGame, Fault> {
	const document = readDocument(path);
	if (!document.ok) return document;
	const parsed = v.safeParse(schema, document.value, {abortEarly: true});
	if (!parsed.success) return damaged(`has a wrong or missing "${v.getDotPath(parsed.issues[0])}"`);

	const {playedAt, seats, earlier, first, moves, undone, aids} = parsed.output;
	// What redo would play must be legal too.
	const line = replay(parseMoves(moves + undone), first);
	if (!line.ok)
		return damaged(`holds an impossible game: move ${line.reason.moveNumber} is illegal`);
	const game = undone === '' ? line.value : rewind(line.value, moves.length);
	return accept({
		id: basename(path),
		playedAt,
		seats,
		earlier,
		game,
		undone: parseMoves(undone),
		aids,
	});
}
