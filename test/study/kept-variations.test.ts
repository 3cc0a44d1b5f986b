import {expect, test} from 'vitest';
import {formatMoves, parseMoves} from '../../source/notation/moves.js';
import {loadVariations, saveVariations} from '../../source/study/kept-variations.js';
import {plant, storageIn} from '../storage/fixture.js';
import {temporaryHome} from '../support/command.js';
import {gameFrom, play, readFixture, tableAfter} from '../support/games.js';

const at = (moves, setUp?) => ({game: gameFrom(moves), setUp});

function copyIn(home) {
	const {variations} = storageIn(home);
	return {
		load: position => loadVariations(variations, position).map(formatMoves),
		save: (position, before, after) =>
			saveVariations(variations, position, {
				before: before.map(parseMoves),
				after: after.map(parseMoves),
			}),
	};
}

test('version 1 opens', () => {
	const home = temporaryHome();
	plant(home.data, 'lines/red-4453.json', readFixture('saves/version-1/lines.json'));
	expect(copyIn(home).load(at('4453'))).toEqual(['446', '44536']);
});

test('a game keeps its lines as it goes on, and no game gets those of the empty board', () => {
	const {load, save} = copyIn(temporaryHome());
	save(at(''), [], ['11']);
	save(at('44'), [], ['443']);
	expect([at(''), at('44'), at('4453'), at('45')].map(load)).toEqual([
		['11'],
		['443'],
		['443'],
		[],
	]);
	save(at('4453'), ['443'], []);
	expect([at('44'), at('44536')].map(load)).toEqual([[], []]);
});

test('a line is still there after an undo and another move, however the game goes on', () => {
	const home = temporaryHome();
	const table = tableAfter('4453');
	storageIn(home).autosave(table);
	const {load, save} = copyIn(home);
	save(table.getState(), [], ['4451']);
	table.dispatch({type: 'undo'});
	expect(load(table.getState())).toEqual(['4451']);
	play(table, '6');
	expect([at('4456'), at('445677')].map(copyIn(home).load)).toEqual([['4451'], ['4451']]);
});

test('a board has its lines whatever order was made up for it', () => {
	const {load, save} = copyIn(temporaryHome());
	save(at('4453', 4), [], ['44536']);
	expect([at('5344', 4), at('4435', 4)].map(load)).toEqual([['53446'], []]);
});

test("two copies keep each other's lines", () => {
	const home = temporaryHome();
	copyIn(home).save(at('44'), [], ['441', '442']);
	copyIn(home).save(at('44'), ['441'], ['443']);
	expect(copyIn(home).load(at('44')).sort()).toEqual(['442', '443']);
});
