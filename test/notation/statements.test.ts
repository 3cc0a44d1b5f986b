import {expect, test} from 'vitest';
import {read} from '../support/reading.js';

const empty = (rows: number, row = '. . . . . . .') => `${row}\n`.repeat(rows);

test.each([
	'Bob (Yellow) starts',
	'Started: Yellow',
	'Red went second.',
	'Red: Ann\nYellow: Bob\nFirst: Bob',
])('%j says that Yellow began', words => {
	expect(read(`${words}\nMoves: 4453`)).toBe('4453, Yellow first');
});

test.each(['Red played second best.', 'Red goes second in the next game', 'Yellow started badly'])(
	'%j does not say who began',
	words => {
		expect(read(`Moves: 4453\n\n${words}`)).toBe('4453');
	},
);

test.each(['Bob (Yellow) to move', "Yellow's go", 'O started', 'O went first'])(
	'%j under a drawing leaves Yellow to move',
	words => {
		expect(read(`${empty(5)}. . X O . . .\n${words}`)).toBe('43, Yellow first, 2 set up');
	},
);

test.each([
	'0-indexed: 3342',
	'zero-based\n3342',
	'columns 0-6\nMoves: 3342',
	'{"moves": [3, 3, 4, 2], "note": "0-based"}',
])('%j is read only with the flag that it asks for', text => {
	expect(read(text)).toMatch(/^refused: .*add --zero-based/);
	expect(read(text, {zeroBased: true})).toBe('4453');
});

test.each([
	'd1 d2 e1 c1 # from a zero-based log',
	'{"moves": "4453", "seats": {"red": "human", "yellow": "exec:bot --zero-based"}}',
])('the columns of %j cannot count from 0', text => {
	expect(read(text)).toBe('4453');
});

test.each(['12/03/24, 19:42 - Ann: 4453', 'Time control: 5+3\n1. d1 d2 2. e1 c1'])(
	'the time in %j is no move',
	text => {
		expect(read(text)).toBe('4453');
	},
);

test.each([
	[`${empty(4)}. . . ○ . . .\n. . ○ ● ● . .`, '●'],
	[`${[6, 5, 4, 3, 2].map(row => `${row} . . . . . . .\n`).join('')}1 . . M D . . .`, 'm'],
	[`${empty(4, '. . . . .')}. M D . .`, 'm'],
	[`${empty(4, '. . . . .')}M D M D M`, 'm'],
	[`${empty(5)}. . X O . . .\n^ . . . . . .`, '^'],
	[`${empty(4)}. . @ % . . .\n. . % @ . . .`, '%'],
])('no row of %j is left out for its strange discs', (text, disc) => {
	expect(read(text)).toContain(`"${disc}" is neither a disc nor a hole`);
});

test('a list of moves whose lines look like rows is no drawing', () => {
	const table = [...'125637'].map((column, at) => `${at + 1};${at % 2 ? 'Bob' : 'Ann'};${column}`);
	expect(read(`turn;player;column\n${table.join('\n')}`)).toBe('125637');
});
