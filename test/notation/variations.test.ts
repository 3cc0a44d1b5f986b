import {expect, test} from 'vitest';
import {gameInWords} from '../../source/match/summary.js';
import {formatBoard} from '../../source/notation/boards/format-board.js';
import {formatVariations} from '../../source/notation/format-variations.js';
import {formatMoves, parseMoves} from '../../source/notation/moves.js';
import {readPosition} from '../../source/notation/read-game.js';
import {gameOf, newGame, rewind} from '../../source/rules/game.js';
import {colours} from '../../source/rules/players.js';
import {wrap} from '../../source/text/fit.js';
import {gameFrom} from '../support/games.js';
import {read} from '../support/reading.js';
import {picker, playOn} from './generate.js';

test.each([
	['1. d1 d2 2. e1 (c1 c2 (e1)) e2', '4455', ['4433', '4435']],
	['1. d1 d2 2. e1 (c1) (2. f1 {or this} 2... f2) e2', '4455', ['443', '4466']],
	['1. 4 4 2. 5 (2. 3 3 (2... 5) 3. 2) 5 3. 6', '44556', ['44332', '4435']],
	['d1 d2 (d2 e1)', '44', ['445']],
	['1. d1 d2 (a slip) (c1 is better) (12) ()', '44', undefined],
])('%j is %s, with %j', (text, moves, variations) => {
	expect(read(text)).toBe(moves);
	expect(readPosition(text).value.variations?.map(formatMoves)).toEqual(variations);
});

test.each([
	['1. d1 d2 (d3)', 'move 2: in the brackets, the disc would land on d2, not d3'],
	['1. d1 (h1) d2', 'move 1: in the brackets, there is no column h'],
	['1. 4 4 (5 (8))', 'move 2: in the brackets, there is no column 8'],
	['1. d1 d2 2. e1 (1. c1)', 'in the brackets, the move number 1 is out of order'],
	['1. d1 d2 (c1 c2', '"c1" may or may not be moves'],
])('%j is refused', (text, cause) => {
	expect(read(text)).toMatch(/^refused: /);
	expect(read(text)).toContain(cause);
});

test.each([
	['4455', ['4433', '4435'], '1. d1 d2 2. e1 (2. c1 c2 (2... e1)) 2... e2'],
	['44', ['445'], '1. d1 d2 (1... d2 2. e1)'],
	['', ['44', '3'], '[start] (1. d1 d2) (1. c1)'],
])('%j with %j is written %s', (moves, variations, text) => {
	expect(formatVariations(gameFrom(moves), variations.map(parseMoves))).toBe(text);
});

test('brackets nest to any depth', () => {
	const text = `1. d1 ${'(c1 '.repeat(12_000)}${')'.repeat(12_000)}`;
	expect(readPosition(text).value.variations).toHaveLength(12_000);
});

test('a game and its lines read back, alone or as the copy screen shows them', () => {
	const pick = picker(4);
	const lengths = [0, 1, 1, 2, 2, 3, 5, 8, 20, 42];
	const setOf = lines => [...new Set(lines.map(formatMoves))].sort();
	for (let run = 0; run < 600; run++) {
		const game = playOn(pick, newGame(pick(colours)), pick(lengths));
		const lines = [game];
		for (let left = pick([0, 1, 2, 4, 9]); left > 0; left--) {
			const line = playOn(pick, rewind(pick(lines), pick(lengths)), pick(lengths));
			if (line.moves.length > 0) lines.push(line);
		}

		const variations = lines.slice(1).map(({moves}) => moves);
		const setUp = pick([0, 0, game.moves.length]);
		const indent = pick(['', '  ', '    ']);
		const alone = wrap(formatVariations(game, variations), pick([8, 20, 37, 76]))
			.map(line => indent + line)
			.join('\n');
		const shown = gameOf(pick(lines).moves.slice(0, pick(lengths)), game);
		const screen = `${gameInWords({game, setUp})}\n${alone}\n\n${formatBoard(shown)}`;
		for (const text of [alone, screen]) {
			const {value, reason} = readPosition(text);
			expect(value?.game, `${text}\n${reason}`).toEqual(game);
			expect(setOf(value.variations ?? []), text).toEqual(setOf(variations));
			expect(value.setUp, text).toBe(text === screen ? setUp : 0);
		}
	}
});
