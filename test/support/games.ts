import {readFileSync} from 'node:fs';
import fc from 'fast-check';
import {freshSnapshot, type Seats, twoHumans} from '../../source/match/match.js';
import {createTable, type Table} from '../../source/match/table.js';
import {formatMoves, parseMoves} from '../../source/notation/moves.js';
import {drop, gameOf, legalColumns, newGame} from '../../source/rules/game.js';
import {type Colour, colours} from '../../source/rules/players.js';
import {checkRules, type Rules} from '../../source/rules/rules.js';

export const redWins = '4455667';
export const drawn = '242557612744755647536412737611614163322533';

export const seeded = {seed: 4, numRuns: 300};

export const gameFrom = (digits: string, first?: Colour) => gameOf(parseMoves(digits), {first});

/** Legal games of every length, some of them finished. */
export const anyGame = fc.array(fc.nat(), {minLength: 1, maxLength: 42, size: 'max'}).map(choices =>
	choices.reduce((game, choice) => {
		const legal = legalColumns(game);
		return legal.length === 0 ? game : gameOf([...game.moves, legal[choice % legal.length]]);
	}, newGame()),
);

const side = fc.integer({min: 4, max: 9});
export const anyRules = fc
	.record(
		{columns: side, rows: side, connect: fc.integer({min: 3, max: 5})},
		{noNullPrototype: true},
	)
	.filter(rules => checkRules(rules).ok);

export const boardOf = (columns: number, rows: number, connect = 4) => ({columns, rows, connect});

export const gameOn = (rules: Rules, digits = '', first?: Colour) =>
	gameOf(parseMoves(digits), {rules, first});

/** The same, on every board and begun by either side. */
export const gameOnAnyBoard = fc
	.tuple(
		anyRules,
		fc.constantFrom(...colours),
		fc.array(fc.nat(), {minLength: 1, maxLength: 81, size: 'max'}),
	)
	.map(([rules, first, choices]) =>
		choices.reduce((game, choice) => {
			const legal = legalColumns(game);
			return legal.length === 0 ? game : drop(game, legal[choice % legal.length]).value;
		}, newGame({rules, first})),
	);

/** Drops discs for whoever is to move. */
export function play(table: Table, digits: string): Table {
	for (const column of parseMoves(digits)) {
		const dropped = table.dispatch({type: 'drop', by: colours, column});
		if (!dropped.ok) throw new Error(`Column ${column + 1} was refused: ${dropped.reason}`);
	}

	return table;
}

export function tableAfter(digits = '', seats: Seats = twoHumans, first?: Colour): Table {
	return play(createTable(freshSnapshot(seats, newGame({first}))), digits);
}

export const movesOn = (table: Table) => formatMoves(table.getState().game.moves);

export const readFixture = (name: string) =>
	readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

/** The rows of a tab-separated fixture, less its header. */
export const readRows = (name: string) =>
	readFixture(name)
		.trimEnd()
		.split('\n')
		.slice(1)
		.map(line => line.split('\t'));
