// A guest's file from version 0.1. A wrong value costs that value alone.
import {randomUUID} from 'node:crypto';
import * as v from 'valibot';
import {endingOf} from '../../match/ending.js';
import type {PastGame, Tally} from '../../match/history.js';
import {type Colour, colours, opponentOf} from '../../rules/players.js';
import type {Document} from '../../storage/document.js';
import {amount} from '../../storage/fields.js';
import {snapshotOf} from '../../storage/game-file.js';
import {storedName} from '../people/names.js';
import type {Rival, Rivalry} from './profile-rows.js';
import {time} from './room-json.js';

export type OldGame = {
	readonly game: PastGame;
	readonly against: (Rival & {readonly result: keyof Tally}) | undefined;
};

export type OldGuest = {
	/** The fingerprint of their key. */
	readonly id: string;
	readonly network: string;
	readonly touchedAt: number;
	readonly settings: unknown;
	readonly progress: unknown;
	/** Oldest first, but for the last game against the computer, which is last. */
	readonly games: readonly OldGame[];
	/** The results of games that the history had no more room for, the latest opponent first. */
	readonly earlier: readonly Rivalry[];
};

const list = v.fallback(v.array(v.unknown()), []);
const rival = {
	id: v.string(),
	name: v.fallback(v.pipe(v.string(), v.transform(storedName)), 'guest'),
};
const counted = v.fallback(amount, 0);
const rivalry = v.object({
	...rival,
	tally: v.object({won: counted, drawn: counted, lost: counted}),
});

const guestSchema = v.object({
	id: v.string(),
	network: v.fallback(v.string(), ''),
	touchedAt: v.fallback(time, 0),
	past: list,
	earlier: list,
});

const gameSchema = v.object({
	id: v.fallback(v.string(), () => randomUUID()),
	playedAt: v.fallback(v.string(), ''),
	match: v.unknown(),
	against: v.fallback(
		v.optional(v.object({...rival, result: v.picklist(['won', 'drawn', 'lost'])})),
		undefined,
	),
});

/** The file has both names and the result, but does not say which colour was its owner's. */
function ownColourIn(game: PastGame, against: OldGame['against']): Colour | undefined {
	const winner = endingOf(game)?.winner;
	if (against && winner) return against.result === 'won' ? winner : opponentOf(winner);
	return against && (colours.find(colour => game.names?.[colour] !== against.name) ?? 'red');
}

function readGame(fields: unknown): OldGame | undefined {
	const parsed = v.safeParse(gameSchema, fields);
	const snapshot = parsed.success ? snapshotOf(parsed.output.match) : undefined;
	if (!parsed.success || !snapshot?.ok) return undefined;
	const {id, playedAt, against} = parsed.output;
	const game = {...snapshot.value, id, playedAt: new Date(Date.parse(playedAt) || 0)};
	return {game: {...game, ownColour: ownColourIn(game, against)}, against};
}

/** `onLoss` hears of each game that cannot be read. */
export function readOldGuest(fields: Document, onLoss: () => undefined): OldGuest | undefined {
	const parsed = v.safeParse(guestSchema, fields);
	if (!parsed.success) return undefined;
	const {past, earlier, ...guest} = parsed.output;
	const stored = [...past.toReversed(), ...(fields.current === undefined ? [] : [fields.current])];
	return {
		...guest,
		settings: fields.settings,
		progress: fields.progress,
		games: stored.flatMap(each => readGame(each) ?? onLoss() ?? []),
		earlier: earlier.flatMap(each => (v.is(rivalry, each) ? v.parse(rivalry, each) : [])),
	};
}
