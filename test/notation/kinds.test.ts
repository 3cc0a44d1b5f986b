// Each kind of text that is easy to misread, in the many ways that it is written.
import {expect, test} from 'vitest';
import {expectBoard, read} from '../support/reading.js';

test.each([
	['player,column\nRed,\nYellow,4\nRed,5', 1],
	['player,column\nRed,4\nYellow,?\nRed,5', 2],
	['move,column\n1,\n2,4', 1],
	['move,red,yellow\n1,,4\n2,5,3', 1],
	['red,yellow\n4,\n5,3', 2],
	['red,yellow\n4,4\n,\n5,3', 3],
	['| Red | Yellow |\n|--|--|\n|  | 4 |\n| 5 | 3 |', 1],
	['Move  Red  Yellow\n1     4    4\n2          3', 3],
	['Ann,Bob\n,4\n5,3', 1],
	['column\n""\n4\n5', 1],
	['Red:\nYellow: 4\nRed: 5', 1],
	['Ann 4, Bob 4, Ann, Bob, Ann 5', 3],
	['Move 1: 4\nMove 2:\nMove 3: 5', 2],
	['Red: 4 5 6\nYellow: 4', 4],
	['1. ... 4 2. 5', 1],
	['4 4 _ 3', 3],
	['{"moves": [null, 4]}', 1],
])('%j lacks move %i', (text, move) => {
	expect(read(text)).toMatch(new RegExp(`^refused: .*move ${move} is missing`));
});

test.each([...'-:/., ;', ' - '])(
	'a score, time or date never joins moves that have %j between',
	gap => {
		const game = [3, 1, 6, 1, 5].join(gap);
		for (const parts of [
			[2, 1],
			[12, 35],
			[12, 11, 25],
			[1, 2, 2026],
		]) {
			for (const figure of [gap, '-', ':'].map(each => parts.join(each))) {
				for (const text of [`${game}\n${figure}`, `${figure}\n${game}`, `${game} (${figure})`]) {
					expect(read(text), text).toMatch(/^(31615$|refused: )/);
				}
			}
		}
	},
);

test.each([
	'Move 1: 4, Move 2: 4, Move 3: 5, Move 4: 3',
	'Turn 1: column 4\nTurn 2: column 4\nTurn 3: column 5\nTurn 4: column 3',
	'Move 1 - d\nMove 2 - d\nMove 3 - e\nMove 4 - c',
	'Rematch 12\nMove 1: Red 4, Yellow 4\nMove 2: Red 5, Yellow 3',
	'Red: 4 5\nYellow: 4 3',
	'Rematch 2\nAnn: d1, e1\nBob: d2, c1\nAnn won 2-1',
	'uci\nposition startpos moves 4 4 5 3\ngo depth 10',
	'position startpos moves d1 d2 e1 c1',
	'play 4\nplay 4\nplay 5\nplay 3',
])('%j is 4453', text => {
	expect(read(text)).toBe('4453');
});

test.each([
	['Ann', 'Bob'],
	['Ed', 'Abe'],
	['ed', 'abe'],
	['Zoë', '太郎'],
	['أحمد', 'Ольга'],
	['Jean-Luc', 'Mary Ann'],
	['Player', 'Computer'],
	['Player A', 'Player B'],
])('%s and %s name their moves', (one, two) => {
	for (const link of /Player A/.test(one) ? [': '] : [' ', ': ', ' plays ']) {
		for (const gap of [', ', '\n']) {
			const turns = [...'4453'].map((move, at) => [one, two][at % 2] + link + move);
			expect(read(turns.join(gap)), turns.join(gap)).toBe('4453');
			expect(read(turns.slice(0, 2).join(gap))).toBe('44');
		}
	}
});

test('with a line for each colour, the longer began, or else we must be told', () => {
	expect(read('Yellow: 4\nRed: 4 5')).toBe('445');
	expect(read('Red: 4\nYellow: 4 5')).toBe('445, Yellow first');
	expect(read('Yellow: 4 3\nRed: 4 5')).toMatch(/say who began with --first/);
	expect(read('Yellow: 4 3\nRed: 4 5', {first: 'red'})).toBe('4453');
	expect(read('Red: 4 5\nYellow: 4 3', {first: 'yellow'})).toBe('4435, Yellow first');
});

test("an engine's moves from a board are not read from the empty one", () => {
	const board = `${'......./'.repeat(5)}...X...`;
	expect(read(`position fen ${board} moves 4 4`)).toMatch(/a board and then more moves/);
});

const drawing = (note: string) =>
	`${'. . . . . . .\n'.repeat(4)}. . . o . . .${note}\n. . o x x . .`;

test.each([
	...['   Red: 2 discs', ' <- here', '    x = Ann', '  | turn 5', '   12 discs'].map(drawing),
	...['Moves: 4', 'last move: 3\nscore: 2', 'legal moves: 1 2 3 4 5 6 7', '2-1', 'gg'].map(
		note => `${drawing('')}\n${note}`,
	),
	`tensor([[${'0., 0., 0., 0., 0., 0., 0.],\n['.repeat(4)}0., 0., 0., 2., 0., 0., 0.],\n[0., 0., 2., 1., 1., 0., 0.]])`,
	`[\n${'  [\n    0, 0, 0, 0,\n    0, 0, 0\n  ],\n'.repeat(4)}  [\n    0, 0, 0, -1,\n    0, 0, 0\n  ],\n  [\n    0, 0, -1, 1,\n    1, 0, 0\n  ]\n]`,
	`${'6 | .  .  .  .  .  .  . |\n5 | .  .  .  .  .  .  . |\n4 | .  .  .  .  .  .  . |\n'}3 | .  .  . {.} .  .  . |\n2 | .  .  .  Y  .  .  . |\n1 | .  . [Y] R  R (.) . |\n    1  2  3  4  5  6  7\n[Y] Yellow's move   {.} better for Yellow`,
])('%j is a board', text => {
	expectBoard(text, '4453');
});

test.each([
	[5, 4],
	[6, 7],
	[8, 7],
	[9, 7],
])('a board of %i columns and %i rows gives its own size', (width, height) => {
	const grid = (red, hole) =>
		Array.from({length: height}, (_, row) =>
			Array.from({length: width}, (_, column) => (row === height - 1 && column === 2 ? red : hole)),
		);
	for (const text of [
		grid('X', '.')
			.map(row => row.join(' '))
			.join('\n'),
		grid('R', ' ')
			.map((row, at) => `${height - at} |${row.join('|')}|`)
			.join('\n'),
		grid('X', '.')
			.map(row => row.join(''))
			.join('/'),
		JSON.stringify(grid(1, 0)),
	]) {
		expect(read(text), text).toBe(`3 (${width}x${height}), 1 set up`);
	}
});

test.each([
	'move,Ann,Bob\n1,4,4\n2,5,3',
	'| Turn | Zoë | Bob |\n|-|-|-|\n| 1 | 4 | 4 |\n| 2 | 5 | 3 |',
])('%j has its players for headings', text => expect(read(text)).toBe(read('4453')));
