import {expect, test} from 'vitest';
import {
	codeOf,
	completeDiscs,
	formatBook,
	openBook,
	parseBook,
} from '../../../source/engine/classic/book.js';
import {
	emptyPosition,
	mirror,
	openColumns,
	play,
	positionOf,
	winsAtOnce,
} from '../../../source/engine/classic/position.js';
import {createRandom, pick} from '../../../source/engine/levels/random.js';
import {finish} from '../../../source/engine/search.js';
import {parseMoves} from '../../../source/notation/moves.js';
import {quietGame} from '../brute-force.js';
import {bookBytes, solverWithBook, solverWithoutBook} from '../built.js';

const book = openBook(bookBytes);

// Distinct positions won, drawn and lost by the first player, with mirror images counted apart and
// finished games included. From OEIS A212693 and markus7800/Connect4-Strong-Solver.
const published = [
	[1, 2, 4],
	[27, 12, 10],
	[35, 58, 145],
	[690, 200, 230],
	[1080, 697, 2486],
	[10_889, 1943, 3590],
	[17_507, 5944, 31_408],
	[124_624, 14_676, 44_975],
];

test('the book agrees with the published counts of won, drawn and lost positions', () => {
	const counted = [];
	let unfinished = [emptyPosition];
	for (let discs = 1; discs <= completeDiscs; discs++) {
		const layer = new Map();
		for (const parent of unfinished) {
			for (const column of openColumns(parent)) {
				const position = play(parent, column);
				const key = (position.mine + position.filled).toString(32);
				if (!layer.has(key)) layer.set(key, {position, isOver: winsAtOnce(parent, column)});
			}
		}

		const counts = [0, 0, 0];
		for (const {position, isOver} of layer.values()) {
			const moversSign = isOver ? -1 : Math.sign(book.scoreOf(position));
			counts[1 - (discs % 2 === 0 ? moversSign : -moversSign)]++;
		}

		counted.push(counts);
		unfinished = [...layer.values()].filter(({isOver}) => !isOver).map(({position}) => position);
	}

	expect(counted).toEqual(published);
}, 60_000);

test('the empty board and its columns have their known scores', () => {
	const solver = solverWithBook();
	expect(book.scoreOf(emptyPosition)).toBe(1);
	expect(
		openColumns(emptyPosition).map(column => finish(solver.scoreColumn(emptyPosition, column))),
	).toEqual([-2, -1, 0, 1, 0, -1, -2]);
});

test('a seeded sample solves to the same scores again', () => {
	const solver = solverWithoutBook();
	const random = createRandom(7);
	for (let nth = 0; nth < 24; nth++) {
		const position = positionOf(quietGame(pick([7, 8, 8, 8], random), random));
		expect(book.scoreOf(position)).toBe(finish(solver.score(position)));
	}
}, 60_000);

test('the book is at most 1 MB, and in order', () => {
	expect(bookBytes.length).toBeLessThanOrEqual(1_000_000);
	expect(bookBytes.equals(formatBook(parseBook(bookBytes)))).toBe(true);
});

test('a record holds the extreme codes and scores, for a position and its mirror image', () => {
	const entries = [
		['', 1],
		['1111117777', -18],
		['1212217667', 18],
		['4', 0],
	].map(([digits, score]) => [positionOf(parseMoves(digits)), score]);
	const small = openBook(
		formatBook(new Map(entries.map(([position, score]) => [codeOf(position), score]))),
	);
	for (const [position, score] of entries) {
		expect(small.scoreOf(position)).toBe(score);
		expect(small.scoreOf(mirror(position))).toBe(score);
	}

	expect(small.scoreOf(positionOf([0]))).toBeUndefined();
	expect(openBook(new Uint8Array()).scoreOf(emptyPosition)).toBeUndefined();
});
