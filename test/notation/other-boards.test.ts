import fc from 'fast-check';
import {expect, test} from 'vitest';
import {analysisAsJson} from '../../source/commands/analyse/json.js';
import {analysisAsText} from '../../source/commands/analyse/report.js';
import {reviewAsJson} from '../../source/commands/review/json.js';
import {historyAsJson} from '../../source/match/history-report.js';
import {freshSnapshot, twoHumans} from '../../source/match/match.js';
import {partingWords} from '../../source/match/summary.js';
import {formatBoard} from '../../source/notation/boards/format-board.js';
import {formatVariations} from '../../source/notation/format-variations.js';
import {readGame} from '../../source/notation/read-game.js';
import {formatRules} from '../../source/notation/rules-name.js';
import {columnsOf} from '../../source/rules/board.js';
import {formatGameFile} from '../../source/storage/game-file.js';
import {boardOf, gameOn, gameOnAnyBoard, seeded} from '../support/games.js';
import {read} from '../support/reading.js';

const pastOf = game => ({...freshSnapshot(twoHumans, game), id: 'a', playedAt: new Date(0)});
const noScores = game => columnsOf(game.rules).map(() => 0);
const letters = game => game.moves.map(column => 'abcdefghi'[column]);

const exports = {
	'parting words': game => partingWords(freshSnapshot(twoHumans, game)),
	'saved game': game => formatGameFile(pastOf(game)),
	'JSON of the history': game => historyAsJson([pastOf(game)]),
	'JSON of a review': game => JSON.stringify(reviewAsJson({game, setUp: 0}, [])),
	'JSON of an analysis': game => JSON.stringify(analysisAsJson(game, noScores(game))),
	'text of an analysis': game => analysisAsText({game, setUp: 0}, noScores(game)),
	'numbered cells': game => formatVariations(game, []),
	'letters, under a title': game =>
		`${game.first} began\nBoard: ${formatRules(game.rules)}\n${letters(game).join(' ')}`,
};

test.each(Object.keys(exports))('a game on any board reads back from its %s', name => {
	fc.assert(
		fc.property(gameOnAnyBoard, game => {
			// One or two letters may be a word.
			fc.pre(game.moves.length > 2);
			const text = exports[name](game);
			expect(readGame(text), text).toEqual({ok: true, value: game});
		}),
		{...seeded, numRuns: 100},
	);
});

test('any board reads back from its drawing', () => {
	fc.assert(
		fc.property(gameOnAnyBoard, game => {
			const {rules, cells, first} = game;
			expect(readGame(formatBoard(game)).value, formatBoard(game)).toMatchObject({
				rules,
				cells,
				first,
			});
		}),
		{...seeded, numRuns: 200},
	);
});

test.each([
	['4488 (8x7)', '4488 (8x7)'],
	['Moves: (9x9)', '(9x9)'],
	['Board: 6x7\nMoves: 4453', '4453 (6x7)'],
	['4453 --board 9x6 --connect 5', '4453 (9x6, connect 5)'],
	['{"moves": [8, 8], "board": "8x8"}', '88 (8x8)'],
	['Connect 4 on a 7x6 board\n4453', '4453'],
	['44 (connect 3)', '44 (7x6, connect 3)'],
	['48 (connect 5, 9x6)', '48 (9x6, connect 5)'],
	['48 (connect 5 on 9x6)', '48 (9x6, connect 5)'],
	['4453 (connect 4)', '4453'],
	['332 (5x4, three to win)', '332 (5x4, connect 3)'],
	['Moves: 445566\n\nRed plays 3 to win.', '445566'],
	['Board: 9x6, connect 5\n[Variant "Connect 5"]\n1. d1 d2', '44 (9x6, connect 5)'],
	['Board: 5x4\nthree to win\n332', '332 (5x4, connect 3)'],
	['7x6x4\nMoves: 4453', '4453'],
	['Columns: 4 4 5 3', '4453'],
	['[Variant "Standard"]\n4453', '4453'],
	['Board: 8x7 (connect 5)\n44', '44 (8x7, connect 5)'],
	['Board: 7x6\n(8x7) 4453', '4453'],
	['{"moves": "44", "columns": "8", "rows": "7"}', '44 (8x7)'],
	[`Connect 4 (6x7)\n${'.......\n'.repeat(5)}...R...`, '4, 1 set up'],
	['.....\n.....\n.....\n..R..\n(connect 3)\nNice, no?', '3 (5x4, connect 3), 1 set up'],
	['d d e c (8x7)', '4453 (8x7)'],
	['h i h (9x7)', '898 (9x7)'],
	['1. d1 d2 2. e1 (c1) 1-0 (8x7)', '445 (8x7)'],
	['[4, 4, 5]\n(8x7)', '445 (8x7)'],
	['Ann: 4, Bob: 4, Ann: 8 (8x7)', '448 (8x7)'],
	['Red: 4 5\nYellow: 4 3 (8x7) (connect 5)', '4453 (8x7, connect 5)'],
	['move,red,yellow\n1,4,4\n2,5,3\n(8x7)', '4453 (8x7)'],
	['https://example.org/?pos=4488 (8x7)', '4488 (8x7)'],
	['Connect 4 (6x7)\n4488 (8x7)', '4488 (8x7)'],
	['Yellow began (8x7)\n4488 (8x7)', '4488 (8x7), Yellow first'],
	[`[${'0,'.repeat(17)}1,0,0] (5x4)`, '3 (5x4), 1 set up'],
	['.....\n.....\n.....\n..R.. (connect 3)', '3 (5x4, connect 3), 1 set up'],
	[`${'.......\n'.repeat(4)}...R...\n\nMoves: 4 (7x5)`, '4 (7x5)'],
	['4453 # blitz, 5x5 minutes', '4453'],
	['# Board: 8x7\n4453', '4453'],
	['4453 # as at https://example.org/8x7', '4453'],
	["4453 # with {'rows': 7, 'columns': 8}", '4453'],
	['1. d1 d2 {see, "rows": 7} 2. e1', '445'],
	['{"moves": "44", "connect": "five"}', '44 (7x6, connect 5)'],
	['Board: standard\nseven columns, six rows\nMoves: 4453', '4453'],
	[`{'board': [${'0, '.repeat(38)}1, 0, 0, 0]} {'rows': 6, 'columns': 7}`, '4, 1 set up'],
	['1. d1 d2 {as in connect 5} 2. e1', '445'],
	['{"moves": [4, 4], "rows": 7, "columns": 8, "inarow": 5}', '44 (8x7, connect 5)'],
	['Moves: 4453\n\nI could connect 3 and had 3 in a row.', '4453'],
])('%j is %s', (text, game) => {
	expect(read(text)).toBe(game);
});

test.each([
	['4488', {}, 'move 3: there is no column 8; for a wider board, give its size'],
	['4 4x4 3', {}, 'refused'],
	['Connect 6\n4453', {}, 'add a line like "Board: 9x6, connect 5" if so'],
	['44 (10x10)', {}, 'there is no 10x10 board: give columns x rows, each from 4 to 9'],
	['44 (8x7, connect 6)', {}, 'from 3 to 5'],
	['44 (4x4, connect 5)', {}, 'five in a row does not fit on a 4x4 board'],
	['44 (8x7)', {board: {columns: 9, rows: 7}}, 'given as both 9x7 and 8x7'],
	['44 (8x7, connect 5)', {connect: 4}, 'both connect 4 and connect 5'],
	[formatBoard(gameOn(boardOf(7, 6), '4')), {board: {columns: 8, rows: 7}}, 'both 8x7 and 7x6'],
])('%j with %j is refused', (text, options, cause) => {
	expect(read(text, options)).toContain(cause);
});

test.each([
	['8 × 7 board: 4 4 8 8', '4488 (8x7)'],
	['9x6, five in a row\n1. e1 e2 2. i1 h1', '5598 (9x6, connect 5)'],
	['Connect 5\n4453', '4453 (7x6, connect 5)'],
	['Connect 4 (6x7)\n445566', '445566 (6x7)'],
	['Connect Four 9x7\nRed: 8 9\nYellow: 8 1', '8891 (9x7)'],
	['9x9\nHi! He lost this one.\n\nh i h i', '8989 (9x9)'],
	['9x7\nmove,red,yellow\n1,h,i\n2,i,h', '8998 (9x7)'],
	['We used a 6x7 grid.\n\nMoves: 4453', '4453 (6x7)'],
	['Moves: 44 {Connect five}', '44 (7x6, connect 5)'],
	['Width: 8\nHeight: 7\nMoves: 4453', '4453 (8x7)'],
	['w=8 h=7\nMoves: 4453', '4453 (8x7)'],
	['Win length: 5\nMoves: 4453', '4453 (7x6, connect 5)'],
	['https://example.org/?pos=4453&width=8&height=7', '4453 (8x7)'],
	['https://example.org/8x7/?pos=4453', '4453 (8x7)'],
	['{"moves": "44", "n_cols": 8, "n_rows": 7}', '44 (8x7)'],
	['{"moves": "44", "variant": "8x7"}', '44 (8x7)'],
	['{"moves": "44", "winLength": 5}', '44 (7x6, connect 5)'],
	['[Variant "Connect5"]\n4453', '4453 (7x6, connect 5)'],
	[`Connect 4 (6x7)\n${'.......\n'.repeat(4)}...R...`, '4 (7x5), 1 set up'],
	['Board: 8 columns, 7 rows\nMoves: 4453', '4453 (8x7)'],
	['8 wide, 7 high\nMoves: 4453', '4453 (8x7)'],
	['8x7x5\nMoves: 4453', '4453 (8x7, connect 5)'],
	['game_8x7.txt\nMoves: 4453', '4453 (8x7)'],
	['Board: 5x4\nIt takes three to win.\n332', '332 (5x4, connect 3)'],
	['5 to win\n4453', '4453 (7x6, connect 5)'],
	['To win: 5\n4453', '4453 (7x6, connect 5)'],
	['Rules: 5 to win\n4453', '4453 (7x6, connect 5)'],
	['5 in a line\n4453', '4453 (7x6, connect 5)'],
	['Line of five wins\n4453', '4453 (7x6, connect 5)'],
	['Board: three 5x4\n332', '332 (5x4, connect 3)'],
	['Board: 9x6, k=5\n4453', '4453 (9x6, connect 5)'],
	['{"moves": "44", "board": {"w": 8, "h": 7}}', '44 (8x7)'],
	[`{'board': [${'0, '.repeat(38)}1, 0, 0, 0]} {'rows': 7, 'columns': 6}`, '3 (6x7), 1 set up'],
	[`A 6x7 game\n[${'0, '.repeat(38)}1, 0, 0, 0]`, '3 (6x7), 1 set up'],
	['.......\n.......\n.......\n.......\n...R...', '4 (7x5), 1 set up'],
	[`${'........\n'.repeat(5)}...R....`, '4 (8x6), 1 set up'],
	[`${'.........\n'.repeat(5)}....R....\nfive in a row`, '5 (9x6, connect 5), 1 set up'],
	['.....\n.....\n.....\n..R..\nWe also tried (connect 3)', '3 (5x4, connect 3), 1 set up'],
])('%j is refused, and the line that it asks for makes it %s', (text, game) => {
	const [, line] = /^refused: .*add the line "(Board: [^"]+)"/.exec(read(text));
	expect(read(`${line}\n${text}`)).toBe(game);
});

test.each([
	'Connect 4 (6x7)\n445566',
	'Board: big\n445566',
	'Board: large\nMoves: 445566',
	'Board: 8, 7\nMoves: 445566',
	'Board: 8*7\nMoves: 445566',
	'A 10x7 board\nMoves: 445566',
	'eight columns\nMoves: 445566',
	'Connect 6\n445566',
	'445566 (big board)',
	'Rules: pop out\n445566',
	'six in a row\n445566',
	'{"moves": "445566", "board": "big"}',
	'{"moves": "445566", "board": [8, 7]}',
	'{"moves": "445566", "screen": {"width": 8, "height": 7}}',
	`{"moves": "445566", "note": "try 'rows': 7"}`,
	// Brackets that are near the moves, but not straight after them.
	'445566\nblitz (8x8)',
	'445566 Ann won (8x8)',
	'445566\n\n2026-12-31 (8x8)',
	'Ann won (8x8)\n445566',
	'Blitz 2 (8x8)\n445566',
	'Moves: 445566 in blitz (8x8)',
	'Moves: 445566\n\nThen play 3 (8x8)',
	'https://example.org/?pos=445566 blitz 3 (8x8)',
	'445566\nEvent: blitz (connect 5)',
	'eight by seven\nMoves: 445566',
	'[Size "8"]\n445566',
	'{"moves": "445566", "size": [8, 7]}',
])('%j is refused, and the other line that it offers gives the usual board', text => {
	const [, line] = /or "(Board: [^"]+)" if not/.exec(read(text));
	expect(read(`${line}\n${text}`)).toBe('445566');
});

test('flags give the board of a text that names none', () => {
	expect(read('3388', {board: {columns: 9, rows: 4}, connect: 3, zeroBased: true})).toBe(
		'4499 (9x4, connect 3)',
	);
});
