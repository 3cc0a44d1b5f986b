import fc from 'fast-check';
import {expect, test} from 'vitest';
import {formatBoard} from '../../../source/notation/boards/format-board.js';
import {formatMoves} from '../../../source/notation/moves.js';
import {readPosition} from '../../../source/notation/read-game.js';
import {formatPlainBoard} from '../../../source/plain/plain-words.js';
import {cellAt, cellsOf, columnsOf, rowsOf} from '../../../source/rules/board.js';
import {colours} from '../../../source/rules/players.js';
import {standardRules} from '../../../source/rules/rules.js';
import {anyGame, drawn, gameFrom, seeded} from '../../support/games.js';
import {expectBoard, read} from '../../support/reading.js';

/** `symbols` are red's, yellow's and a hole's. The top row comes first. */
const grid = (game, [red, yellow, hole]) =>
	rowsOf(standardRules)
		.toReversed()
		.map(row =>
			columnsOf(standardRules).map(
				column => ({red, yellow})[game.cells[cellAt(column, row)]] ?? hole,
			),
		);

const draw =
	(symbols, drawRow, above = [], below = []) =>
	game =>
		[...above, ...grid(game, symbols).map((row, at) => drawRow(row, 6 - at)), ...below].join('\n');

const packed = row => row.join('');
const spaced = row => row.join(' ');
const barred = row => `| ${row.join(' | ')} |`;
const rule = `+${'---+'.repeat(7)}`;

const styles = {
	'letters with a footer': draw('XO.', packed, [], ['-------', '1234567']),
	'small letters and dashes': draw('xo-', spaced, ['0 1 2 3 4 5 6']),
	'dashes, packed': draw('RY-', packed),
	underscores: draw('RY_', row => `|${row.join('|')}|`, [' _____________ ']),
	'O for a hole': draw('RYO', spaced),
	'labels on the left and above': draw('XO.', (row, n) => `${n} ${spaced(row)}`, [
		'  a b c d e f g',
	]),
	'labels on the right and below': draw(
		'XO.',
		(row, n) => `${spaced(row)}  ${n}`,
		[],
		['A B C D E F G'],
	),
	'labels all round': draw(
		'RY ',
		(row, n) => `${n} ${barred(row)} ${n}`,
		['1 2 3 4 5 6 7'],
		['1 2 3 4 5 6 7'],
	),
	'labels on the left, with bars': draw('RY ', (row, n) => `${n}|${row.join('|')}|`),
	'labels on the right, with bars': draw('RY ', (row, n) => `|${row.join('|')}| ${n}`),
	'rows counted from the top': draw('120', (row, n) => `${6 - n}: ${spaced(row)}`),
	'a grid': draw('XO ', row => `${barred(row)}\n${rule}`, [rule]),
	'a box': draw('▲■·', row => `│ ${spaced(row)} │`, ['┌───────────────┐'], ['└───────────────┘']),
	'spaces in a frame': draw('XO ', row => `|${packed(row)}|`, [], ['+-------+']),
	'spaced spaces in a frame': draw('XO ', row => `| ${spaced(row)} |`),
	'a frame of hashes': draw('XO.', row => `#${packed(row)}#`, ['#########'], ['#########']),
	brackets: draw('XO ', row => `[${row.join('][')}]`),
	'a Markdown table': draw('RY ', barred, [
		'| 1 | 2 | 3 | 4 | 5 | 6 | 7 |',
		`|${'---|'.repeat(7)}`,
	]),
	'a Markdown table with no heading': draw('RY ', barred, [
		`|${'   |'.repeat(7)}`,
		`|${':-:|'.repeat(7)}`,
	]),
	'a spreadsheet': draw(['R', 'Y', ''], row => row.join(',')),
	'a spreadsheet with labels': draw(['R', 'Y', ''], (row, n) => [n, ...row].join('\t'), [
		'\ta\tb\tc\td\te\tf\tg',
	]),
	emoji: draw(['🔴', '🟡', '⚪️'], packed, ['Ann vs Bob, game 2', '1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣']),
	'emoji on blue': draw('🔴🟡🔵', spaced),
	'emoji in a frame': draw('🔴🟡⚫', row => `🟦${packed(row)}🟦`, [], ['🟦'.repeat(9)]),
	'red and blue emoji': draw('🔴🔵⬜', packed),
	'short codes': draw([':red_circle:', ':yellow_circle:', ':black_circle:'], packed),
	'a quoted post': draw('XO.', row => `> ${spaced(row)}`, ['> What now?', '> ```'], ['> ```']),
	'double spacing': draw('XO.', row => `    ${spaced(row)}\r\n`),
	NumPy: game => `[${draw(['1', '-1', '0'], row => `[${spaced(row)}]`)(game)}]`,
	Python: game =>
		`[${draw(["'X'", "'O'", "' '"], row => `[${row.join(', ')}],`)(game).slice(0, -1)}]`,
	'JSON rows': game => JSON.stringify(grid(game, ['red', 'yellow', null])),
	Kaggle: game => JSON.stringify(grid(game, [1, 2, 0]).flat(), undefined, 1),
	'a Kaggle observation': game => JSON.stringify({step: 3, board: grid(game, [1, 2, 0]).flat()}),
	'a row of a Kaggle file': game => grid(game, '120').flat().join(','),
	UCI: game =>
		`${cellsOf(game.rules).map(cell => ({red: 'x', yellow: 'o'})[game.cells[cell]] ?? 'b')},draw`,
	'one line': game => grid(game, 'XO.').map(packed).join('/'),
	'words on a command line': game => grid(game, 'RY.').map(packed).join(' '),
	'plain mode': game => `${formatPlainBoard(game)}\nDrop a disk at column (0–6): `,
};

test.each(Object.entries(styles))('any board reads back from %s', (_, write) => {
	const expectReadBack = game => expectBoard(write(game), formatMoves(game.moves));
	fc.assert(fc.property(anyGame, expectReadBack), {...seeded, numRuns: 12});
	expectReadBack(gameFrom(drawn));
});

test('our own board reads back with the same side to move', () => {
	const expectReadBack = (moves, first) =>
		expectBoard(formatBoard(gameFrom(moves, first)), moves, first);
	fc.assert(
		fc.property(anyGame, fc.constantFrom(...colours), ({moves}, first) =>
			expectReadBack(formatMoves(moves), first),
		),
		seeded,
	);
	for (const first of colours) for (const moves of ['', drawn]) expectReadBack(moves, first);
});

const board = (...bottom) => [...Array(6 - bottom.length).fill('.......'), ...bottom].join('\n');

test('red starts, unless the counts, the text or the options say otherwise', () => {
	expectBoard(board('...XO..'), '45');
	expectBoard(board('...O...'), '4', 'yellow');
	expectBoard(`O to play\n${board('...XO..')}`, '54', 'yellow');
	expect(readPosition(board('...XO..'), {first: 'yellow'}).value.game.first).toBe('yellow');
	expect(read(board('...X...'), {first: 'yellow'})).toMatch(/if Yellow starts; use --first red$/);
});

test('beside its moves, a board is a diagram', () => {
	expect(read(`5445\n${board('...XO..', '...OX..')}`)).toBe('5445');
	expect(read(`${board('...XO..')}\nMoves: 4536`)).toBe('4536');
	expectBoard(`Moves: 2\n${board('...XO..')}`, '45');
});

test.each([
	[
		'...O...\n...X...\n1234567',
		/line 1: the board has 7 columns and 2 rows; draw from 4 to 9 of each/,
	],
	['..XO...\n1234567', /7 columns and 1 row/],
	[`${'.......\n'.repeat(4)}${board('...X...')}`, /7 columns and 10 rows/],
	[board('...X..'), /line 6: this row has 6 cells/],
	[board('...X...').replace(/$/gm, '...'), /line 1: the board has 10 columns and 6 rows/],
	[board('..?X...'), /"\?" is neither a disc nor a hole/],
	[board('..RXO..'), /is red, yellow and empty/],
	[`${board('..AB@@.').replaceAll('.', '%')}\n1234567`, /refused: line \d/],
	[
		`${board('..AB...').replaceAll('.', 'z')}\n1234567`,
		/line 7: this looks like the labels of a board/,
	],
	[`${board('...X...')}\n7654321`, /the moves do not lead to this board/],
	[`${board('...X...')}\n\n${board('..OX...')}`, /line 8: .*more than one board/],
	[
		board('...X...').split('\n').reverse().join('\n'),
		/d6 has nothing under it; draw the top row first/,
	],
	[board('...X...', '...O...'), /if Red starts; use --first yellow/],
	[`${board('...X...')}\nRed to move`, /it cannot be Red's move/],
	[board('...X...').replaceAll('\n', ''), /42 columns and 1 row/],
])('%j is refused', (text, message) => {
	expect(read(text)).toMatch(message);
});

test('the search does not give up on the hardest boards that we know', () => {
	const text = 'OXOOOXO/XOXXXOX/XXXOXXX/XOXXXOX/OXOOOXO/OOOXOOO';
	expect(read(text)).toMatch(/this board cannot happen if Red starts/);
	expect(read(text, {first: 'yellow'})).toMatch(/^\d{42}, Yellow first, 42 set up$/);
});

test('columns from 0 are not taken for a board or a result', () => {
	for (const text of [
		'0 1 2 0 1 2 1',
		'0-1 2-0 1-2 1',
		'0 - 1 - 2 - 0 - 1 - 2 - 1',
		'0,1\n2,0\n1,2\n1',
	]) {
		expect(read(text, {zeroBased: true}), text).toBe('1231232');
	}
});
