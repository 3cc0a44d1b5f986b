// What one guest keeps: settings, progress, lines of analysis, games and scores.

import type {PastGame, Tally} from '../../match/history.js';
import {type Settings, settingsAmong} from '../../match/settings.js';
import {colours} from '../../rules/players.js';
import {fieldsOf, snapshotOf} from '../../storage/game-file.js';
import type {VariationStore} from '../../study/kept-variations.js';
import {salvageProgress} from '../../study/progress/parse-progress.js';
import type {Progress} from '../../study/progress/progress.js';
import {storedName} from '../people/names.js';
import type {Values} from './sqlite.js';
import {parseJson, type TableName, type Tables} from './tables.js';

/** Scores are kept apart by board. The standard one has no name. */
export type Rival = {
	readonly id: string;
	readonly name: string;
	readonly board?: string | undefined;
};
export type Rivalry = Rival & {readonly tally: Tally};

export type Profile = {
	settings(): Partial<Settings>;
	/** The others stay as they are. */
	changeSettings(change: Partial<Settings>): void;
	progress(): Progress;
	writeProgress(progress: Progress): void;
	readonly variations: VariationStore;
	/** Newest first, and read a page at a time. A game that cannot be read is passed over. */
	games(): Generator<PastGame>;
	game(id: string): PastGame | undefined;
	/** The newest that was not against another guest. */
	lastOwnGame(): PastGame | undefined;
	/** It becomes the newest, unless it `keepsPlace`. */
	writeGame(game: PastGame, keepsPlace?: boolean): void;
	removeGame(id: string): void;
	/** Removes all but so many of the newest games. Scores stay. */
	keepNewest(most: number): void;
	gameCount(): number;
	/** The latest opponent first. */
	rivals(): Rivalry[];
	addScore(rival: Rival, added: Partial<Tally>): void;
	/** Settings alone count for nothing. */
	isEmpty(): boolean;
	erase(): void;
};

type GameRow = Record<'id' | 'played_at' | 'own_colour' | 'json', string> & {sequence: number};

const pageSize: number = 100;
const mostRivals: number = 100;
const listedTables: readonly TableName[] = ['variations', 'games', 'scores'];

export function profileIn({select, write}: Tables, person: string): Profile {
	const idOf = (name: string): string => `${person} ${name}`;
	const put = (table: TableName, id: string, row: Values | undefined): void =>
		write({table, id, row: row && {person, ...row}, shownTo: [person]});
	const jsonIn = (table: TableName, id: string): unknown =>
		parseJson(select<{json: string}>(`SELECT json FROM ${table} WHERE id = :id`, {id})[0]?.json);
	const idsIn = (table: TableName): string[] =>
		select<{id: string}>(`SELECT id FROM ${table} WHERE person = :person`, {person}).map(
			({id}) => id,
		);
	const gameRows = (rest: string, values: Values): GameRow[] =>
		select(`SELECT id, sequence, played_at, own_colour, json FROM games WHERE ${rest}`, values);

	/** The order is counted, and not timed, because clocks go backwards. */
	function nextSequence(table: 'games' | 'scores'): number {
		const sql = `SELECT sequence FROM ${table} WHERE person = :person ORDER BY sequence DESC LIMIT 1`;
		return (select<{sequence: number}>(sql, {person})[0]?.sequence ?? 0) + 1;
	}

	function gameIn(row: GameRow | undefined): PastGame | undefined {
		const snapshot = row && snapshotOf(parseJson(row.json));
		if (!row || !snapshot?.ok) return undefined;
		return {
			...snapshot.value,
			id: row.id.slice(idOf('').length),
			playedAt: new Date(Date.parse(row.played_at) || 0),
			ownColour: colours.find(colour => colour === row.own_colour),
		};
	}

	const settings = (): Partial<Settings> => settingsAmong(jsonIn('settings', person));

	function linesUnder(key: string): string[] | undefined {
		const lines = jsonIn('variations', idOf(key));
		return Array.isArray(lines) ? lines.filter(line => typeof line === 'string') : undefined;
	}

	return {
		settings,
		changeSettings: change =>
			put('settings', person, {json: JSON.stringify({...settings(), ...change})}),
		progress: () => salvageProgress(jsonIn('progress', person)),
		writeProgress: progress => put('progress', person, {json: JSON.stringify(progress)}),
		variations: {
			get: linesUnder,
			change: (key, change) =>
				put('variations', idOf(key), {json: JSON.stringify(change(linesUnder(key)))}),
		},
		*games(): Generator<PastGame> {
			const rest = 'person = :person AND sequence < :before ORDER BY sequence DESC LIMIT :pageSize';
			for (let before: number | undefined = Number.MAX_VALUE; before !== undefined; ) {
				const rows = gameRows(rest, {person, before, pageSize});
				yield* rows.flatMap(row => gameIn(row) ?? []);
				before = rows[pageSize - 1]?.sequence;
			}
		},
		game: id => gameIn(gameRows('id = :id', {id: idOf(id)})[0]),
		lastOwnGame: () =>
			gameIn(
				gameRows('person = :person AND own_colour IS NULL ORDER BY sequence DESC LIMIT 1', {
					person,
				})[0],
			),
		writeGame(game: PastGame, keepsPlace: boolean = false): void {
			const [stored] = keepsPlace ? gameRows('id = :id', {id: idOf(game.id)}) : [];
			put('games', idOf(game.id), {
				sequence: stored?.sequence ?? nextSequence('games'),
				played_at: game.playedAt.toISOString(),
				own_colour: game.ownColour ?? null,
				json: JSON.stringify(fieldsOf(game)),
			});
		},
		removeGame: id => put('games', idOf(id), undefined),
		keepNewest(most: number): void {
			const rest = 'person = :person ORDER BY sequence DESC LIMIT -1 OFFSET :most';
			for (const {id} of gameRows(rest, {person, most})) put('games', id, undefined);
		},
		gameCount: () => idsIn('games').length,
		rivals: () =>
			select<Rival & Tally>(
				`SELECT rival AS id, name, board, won, drawn, lost, sequence FROM scores
				WHERE person = :person ORDER BY sequence DESC LIMIT :mostRivals`,
				{person, mostRivals},
			).map(({id, name, board, won, drawn, lost}) => ({
				id,
				board: board ?? undefined,
				name: storedName(name),
				tally: {won, drawn, lost},
			})),
		addScore(rival: Rival, {won = 0, drawn = 0, lost = 0}: Partial<Tally>): void {
			const id = idOf(rival.board ? `${rival.id} on ${rival.board}` : rival.id);
			const [before] = select<Tally>('SELECT won, drawn, lost FROM scores WHERE id = :id', {id});
			put('scores', id, {
				rival: rival.id,
				name: rival.name,
				board: rival.board ?? null,
				sequence: nextSequence('scores'),
				won: (before?.won ?? 0) + won,
				drawn: (before?.drawn ?? 0) + drawn,
				lost: (before?.lost ?? 0) + lost,
			});
		},
		isEmpty: () =>
			jsonIn('progress', person) === undefined &&
			listedTables.every(table => idsIn(table).length === 0),
		erase(): void {
			for (const table of ['settings', 'progress'] as const) put(table, person, undefined);
			for (const table of listedTables) for (const id of idsIn(table)) put(table, id, undefined);
		},
	};
}
