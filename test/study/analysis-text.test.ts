import fc from 'fast-check';
import {expect, test} from 'vitest';
import {readPosition} from '../../source/notation/read-game.js';
import {gameOf} from '../../source/rules/game.js';
import {analysisInWords} from '../../source/study/analysis-text.js';
import {movesOnBoard, sideLines, variationsOf, visit} from '../../source/study/variations.js';
import {wrap} from '../../source/text/fit.js';

const moves = fc.array(fc.integer({min: 0, max: 6}), {maxLength: 6});
const linesOf = ({game, ...rest}) =>
	sideLines(variationsOf([], 0, [game, ...sideLines({game, ...rest})]))
		.map(String)
		.sort();

test('what p gives reads back with every line, however it is wrapped', () => {
	const analyses = fc.tuple(
		moves,
		fc.array(moves, {minLength: 1, maxLength: 4}),
		fc.constantFrom('red', 'yellow'),
		fc.boolean(),
		fc.constantFrom(24, 76),
	);
	fc.assert(
		fc.property(analyses, ([game, lines, first, isBoard, width]) => {
			const start = isBoard ? game.slice(0, 3) : [];
			const made = lines
				.map(line => [...start, ...line].slice(0, 6))
				.reduce(visit, variationsOf(isBoard ? start : game, start.length));
			fc.pre(sideLines(made).length > 0);
			const text = analysisInWords(gameOf(movesOnBoard(made), {first}), made)
				.map(part => (part.includes('\n') ? part : wrap(part, width).join('\n')))
				.join('\n\n');
			const {value, reason} = readPosition(text, {});
			expect(reason, text).toBeUndefined();
			expect([value.game.first, value.setUp], text).toEqual([first, start.length]);
			expect(linesOf(variationsOf(value.game.moves, 0, value.variations)), text).toEqual(
				linesOf(made),
			);
		}),
		{seed: 1, numRuns: 300},
	);
});
