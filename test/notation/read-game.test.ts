import fc from 'fast-check';
import {expect, test} from 'vitest';
import {formatCell} from '../../source/notation/moves.js';
import {readGame} from '../../source/notation/read-game.js';
import {maxGameBytes} from '../../source/notation/reading.js';
import {cellAt} from '../../source/rules/board.js';
import {lastDisc, replay, rewind} from '../../source/rules/game.js';
import {anyGame, readRows, redWins, seeded} from '../support/games.js';
import {read} from '../support/reading.js';

const notations = readRows('notations.tsv');

test.each(notations.filter(([, means]) => !means.startsWith('refused')))(
	'%s is %s',
	(text, means) => {
		for (const written of [text, `"${text}"`, `'${text}'`, `“${text}”`, `${text}.`, `"${text}".`]) {
			expect(read(written), written).toBe(means);
		}

		expect(read(`\ufeffGame 12, round 3\r\n\r\n${text}\r\n\r\n`)).toBe(means);
	},
);

test.each(notations.filter(([, means]) => means.startsWith('refused')))(
	'%s is %s',
	(text, means) => {
		const [, number, cause] = /^refused: move (\d+)(?:,| is 0; names) (.*)$/.exec(means);
		expect(read(text)).toMatch(new RegExp(`^refused: move ${number}: .*${cause}`));
	},
);

test.each([
	['4;4;5;3', '4453'],
	['4\t4\t5\t3', '4453'],
	['4\n4\n5\n3\n', '4453'],
	['4 4\n5 3\n2', '44532'],
	['4 → 4 → 5 → 3', '4453'],
	['4.4.5.3', '4453'],
	['4,4,5,3,,,', '4453'],
	['[4, 4, 5,\n 3]', '4453'],
	['1.2.3.4', '1234'],
	['4. 4. 5. 3.', '4453'],
	['４４５３', '4453'],
	['4\u200b4\u00a053', '4453'],
	['d1d2e1c1', '4453'],
	['1. d1 d2\n2. e1 c1 1-0', '4453'],
	['1. 4\n2. 4\n3. 5', '445'],
	['MOVES: "4453".', '4453'],
	['Moves:\n4453\nThanks for the 2 games', '4453'],
	['Score: Red 1, Yellow 2\nMoves: 4453\n', '4453'],
	['Moves: ', ''],
	['# 1234\n4453', '4453'],
	['2026-03-01\n4453', '4453'],
	['Face 2\n====\n4453', '4453'],
	['See https://example.org/en/?a=1&pos=4453&b=2#top for 3 more', '4453'],
	['<https://example.org/?pos=4453>', '4453'],
])('%j is %s', (text, moves) => {
	expect(read(text)).toBe(moves);
});

test.each([
	['44x3', /move 3: digits and letters are mixed/],
	['d d h', /move 3: there is no column h/],
	['4 4 d', /move 3: digits and letters are mixed/],
	['d1 e7', /move 2: the disc would land on e1, not e7/],
	['1. d1 d2 3. e1 c1 4. a1 a2 9. b1', /move 3 is missing/],
	['2. 3 4 3. 5 6', /move 1 is missing/],
	['12\n4453', /"12 4453" may or may not be moves/],
	['12.11.25\n4453', /line 2: "25 4453" may or may not be moves/],
	[',4,4,5,3', /move 1 is missing/],
	['445\n3', /"445 3" may or may not be moves/],
	['1. 4 4 1. 5', /move 3: the move number 1 is out of order/],
	['4,4,,3', /move 3 is missing/],
	['[4, 4.0, 3.0]', /"4, 4.0" may or may not be moves/],
	['Moves: 44\nMoves: 45', /more than one game/],
	['Round 12', /no moves were found in "Round 12"/],
	['4\u001b[2J', /"2J" may or may not be moves/],
])('%j is refused', (text, message) => {
	expect(read(text)).toMatch(message);
});

test('columns 0-6 are read only when asked for', () => {
	expect(read('3342')).toBe('3342');
	expect(read('3342', {zeroBased: true})).toBe('4453');
	expect(read('ddec', {zeroBased: true})).toBe('4453');
	expect(read('07', {zeroBased: true})).toBe('refused: move 2: there is no column 7');
});

test('the first mover can be yellow', () => {
	expect(readGame(redWins, {first: 'yellow'}).value.outcome).toBe('yellow');
});

const digits = game => game.moves.map(column => column + 1);
const letters = game => game.moves.map(column => 'abcdefg'[column]);
const cells = game =>
	game.moves.map((_, index) => {
		const {column, row} = lastDisc(rewind(game, index + 1));
		return formatCell(cellAt(column, row));
	});
const inPairs = (moves, gap) =>
	moves.map((move, index) => (index % 2 ? ` ${move}${gap}` : `${index / 2 + 1}. ${move}`)).join('');

const styles = {
	digits: game => digits(game).join(''),
	spaces: game => digits(game).join(' '),
	lines: game => digits(game).join('\r\n'),
	dashes: game => digits(game).join('-'),
	'full stops': game => digits(game).join('.'),
	JSON: game => JSON.stringify(digits(game)),
	letters: game => letters(game).join(''),
	capitals: game => letters(game).join(', ').toUpperCase(),
	cells: game => cells(game).join(' '),
	'numbered digits': game => inPairs(digits(game), ' '),
	'numbered cells': game =>
		inPairs(
			cells(game).map(cell => `${cell}?!`),
			'\n',
		),
	'a number a disc': game =>
		cells(game)
			.map((cell, index) => `${index + 1}) ${cell}`)
			.join(' '),
	'a link': game => `https://example.org/?pos=${digits(game).join('')}`,
	'our own line': game => `Score: Red 3, Yellow 1\nMoves: ${digits(game).join('')}\n`,
	'a spreadsheet': game => `move,red,yellow\n${inPairs(digits(game), '\n').replace(/\.? /g, ',')}`,
	'a row a disc': game =>
		['turn;column', ...digits(game).map((move, at) => `${at + 1};${move}`)].join('\n'),
	'an object': game => JSON.stringify({moves: digits(game), winner: 1}, undefined, 2),
	pairs: game =>
		digits(game)
			.join('')
			.replace(/..(?=.)/g, '$& '),
	'wrapped lines': game =>
		digits(game)
			.join(' ')
			.replace(/(.{15}) /g, '$1\n'),
};

test.each(Object.entries(styles))('any game written as %s reads back', (_, write) => {
	fc.assert(
		fc.property(anyGame, game => {
			expect(readGame(write(game))).toEqual({ok: true, value: game});
		}),
		{...seeded, numRuns: 100},
	);
});

const titles = [
	'Game 3',
	'Round 2, table 14',
	'Ann vs Bob',
	'2026-03-01',
	'# 4453',
	'[Round "4"]',
	'4 in a row',
];
const remarks = [
	'Red wins',
	'{3 was better}',
	'(a slip at move 5)',
	'# or 4 4 5',
	'1-0',
	'½-½',
	'gg wp',
];
const doubtful = ['14:32', '2-1', '(5)', 'then 6', '3 was better', 'a slip', 'Best of 5'];

test('a title, a comment or a result never gives a different game', () => {
	const annotated = fc.record({
		game: anyGame.filter(({moves}) => moves.length >= 6),
		write: fc.constantFrom(...Object.values(styles)),
		title: fc.constantFrom('', ...titles, ...doubtful),
		remark: fc.constantFrom('', ...remarks, ...doubtful),
		gap: fc.constantFrom(' ', '\n', '\n\n'),
	});
	let readCount = 0;
	fc.assert(
		fc.property(annotated, ({game, write, title, remark, gap}) => {
			const text = `${title}\n${write(game)}${gap}${remark}`;
			const answer = readGame(text);
			if (answer.ok) expect(answer.value, text).toEqual(game);
			readCount += Number(answer.ok);
		}),
		{...seeded, numRuns: 1000},
	);
	expect(readCount).toBeGreaterThan(400);
});

function expectAnAnswer(text) {
	const answer = readGame(text);
	if (answer.ok) expect(replay(answer.value.moves)).toEqual(answer);
	else expect(answer.reason).toMatch(/^[^\p{Cc}\p{Cf}]{10,200}$/u);
}

test('random text is read as a legal game, or refused in one short printable line', () => {
	const pieces = [
		...'0123478adgDhz .,)?!"-#\n\r\u001b\u202e\ud800é４',
		'1. ',
		'Moves:',
		'?pos=',
		'Game',
	];
	const text = fc.oneof(
		fc.string({unit: 'binary'}),
		fc.string({unit: fc.constantFrom(...pieces), maxLength: 30}),
	);
	fc.assert(fc.property(text, expectAnAnswer), {...seeded, numRuns: 2000});
});

test.each([
	'1',
	'9',
	'a',
	'z',
	'a1',
	' ',
	'.',
	'1.',
	'1 ',
	'1\n',
	'1. a ',
	'?pos=',
	'Moves:\n',
	'\ufdfa',
	'(',
	'(d1)',
	'{',
	'[[0]',
	'Ann 4, Bob 4, ',
	'move,red,yellow\n',
	'.......\n',
])('64 KB of %j gets an answer', piece => {
	const filler = piece.repeat(Math.floor((maxGameBytes - 4) / piece.length));
	for (const text of [filler, `1. ${filler}x`, `4${filler}!4`]) expectAnAnswer(text);
});

test('more than 64 KB is refused', () => {
	expect(read('4'.padEnd(maxGameBytes))).toBe('4');
	expect(read('4'.padEnd(maxGameBytes + 1))).toMatch(/over 64 KB/);
});

test("a line of solve's output is not read as a longer game", () => {
	expect(readGame('4453 -2')).toEqual({
		ok: false,
		reason: expect.stringContaining('"4453 -2" may or may not be moves'),
	});
});
