import {afterAll, expect, test} from 'vitest';
import {summariseWin, winOf} from '../../source/coach/ending.js';
import {explainWrongTry} from '../../source/coach/reason-words.js';
import {reviewGame, reviewMove} from '../../source/coach/review.js';
import {storyOf} from '../../source/coach/story.js';
import {createWorkerEngine} from '../../source/engine/worker/worker-engine.js';
import {formatCell} from '../../source/notation/moves.js';
import {directory} from '../engine/built.js';
import {drawn, gameFrom, redWins} from '../support/games.js';

const engine = createWorkerEngine({directory});
afterAll(engine.close);

const stacked = '44434334332222246161';

async function story(moves, voice = {}, rest = {}) {
	const played = {game: gameFrom(moves), ...rest};
	return storyOf(played, await reviewGame(engine, played), voice);
}

const titlesOf = ({parts}) => parts.map(({title}) => title);
const marksOf = ({remark}) => remark.marks.map(({kind, cell}) => `${kind} ${formatCell(cell)}`);

test('an ending marks its threats, and the move that made them', async () => {
	const {parts} = await story(stacked, {you: 'red'});
	expect(parts[0].remark.text).toBe(
		'Yellow stacked two threats in column 1. You could block only the lower one. ' +
			'Yellow set up the win on move 16, with a disc in column 4.',
	);
	expect(marksOf(parts[0])).toEqual(['threat a2', 'threat a3', 'played d6']);
	expect(parts[1]).toMatchObject({roles: ['last-chance', 'decisive'], index: 10});
	expect(summariseWin(winOf(gameFrom(stacked)), {you: 'yellow', zeroBased: true})).toBe(
		'You stacked two threats in column 0.',
	);
});

test('it opens on a slip, and says that the game was lost already', async () => {
	const told = await story('3543451244723452271467111', {you: 'yellow'});
	expect(titlesOf(told)).toEqual([
		'How it ended',
		'A quicker loss: move 20',
		'Turning point: move 12',
	]);
	expect(told.opening).toBe(told.parts[1]);
	expect(told.opening.remark.text).toMatch(
		/could have won anyway.* column 1, you would have lasted 4 turns longer/,
	);
	expect(told.parts[2].remark.text).toContain('no simple way to see why');
});

test('it opens on the turning point, if that has a proved reason', async () => {
	const {opening} = await story('454455445513333134115366666722222267777711');
	expect(opening.title).toBe('Turning point: move 17');
});

test('a loser who made no mistake is told that the game was lost from the start', async () => {
	const {opening} = await story('444553545532334433512221277111721777666', {names: {red: 'Mia'}});
	expect([opening.title, opening.remark.text]).toEqual([
		'Lost from the start',
		"Mia could force a win from the start, and made no mistake. Yellow's best chance to slow Mia " +
			'down was move 4. With column 4, Yellow would have lasted 2 turns longer.',
	]);
});

test.each([
	['1212121', 'Mia made four up column 1.'],
	['1122334', 'Mia made four across row 1.'],
	['444553545532334433512221277111721777666', 'Mia made Bob run out of safe moves.'],
])('the first word after %s is how the winner did it', (moves, text) => {
	expect(summariseWin(winOf(gameFrom(moves)), {names: {red: 'Mia', yellow: 'Bob'}})).toBe(text);
});

test('one move can be all three parts', async () => {
	const {parts} = await story('4451517632411155462656');
	expect(parts.map(({roles}) => roles)).toEqual([['ending', 'last-chance', 'decisive']]);
	expect(parts[0].remark.text).toMatch(/does not block.* on move 20, with a disc in column 6\.$/);
});

test.each([
	[drawn, {}, 'Nobody made four before the board filled up, so it is a draw.'],
	['4455', {}, 'The game is not over. From here, you can force a win.'],
	[
		'4455',
		{forfeit: {winner: 'yellow', reason: 'resigned'}},
		'You resigned. From here, you can force a win.',
	],
	['', {}, 'The game is not over.'],
	[redWins, {setUp: 6}, 'You made four.'],
])('%j with %j has an ending too', async (moves, rest, text) => {
	const {parts, isComplete} = await story(moves, {you: 'red'}, rest);
	expect([parts[0].remark.text, isComplete]).toEqual([text, true]);
});

test("a forfeit's decisive move is the loser's", async () => {
	const forfeit = {winner: 'yellow', reason: 'time'};
	expect(titlesOf(await story('4455', {}, {forfeit}))).toEqual([
		'How it ended',
		'Turning point: move 3',
	]);
});

test('nothing is said of moves whose order was made up', async () => {
	const told = await story(stacked, {}, {setUp: 16});
	expect([titlesOf(told), told.isComplete]).toEqual([
		['How it ended', 'Lost from the start'],
		true,
	]);
	expect(told.parts[0].remark.text).not.toContain('on move');
});

test.each([stacked, '3543451244723452271467111', '6654525545413266333'])(
	'the opening of %s never changes while the review fills in',
	async moves => {
		const played = {game: gameFrom(moves)};
		const openings = [];
		const onReview = review => openings.push(storyOf(played, review).opening?.title);
		await reviewGame(engine, played, {onReview});
		expect(openings[0]).toBeUndefined();
		expect(new Set(openings.filter(Boolean)).size).toBe(1);
	},
);

test.each([
	['445566', 0, 'missed-win', [2, 6]],
	['41424', 0, 'missed-block', [3]],
	['4455', 0, 'missed-sequence', [2, 5]],
])(
	'after %s, a try at %i is a %s that keeps the answer back',
	async (moves, column, kind, first) => {
		const {reason} = await reviewMove(engine, gameFrom(moves), column);
		expect([reason.kind, reason.better.slice(0, first.length)]).toEqual([kind, first]);
		const {marks, line} = explainWrongTry(reason);
		expect([marks.filter(mark => mark.kind === 'better'), line]).toEqual([[], undefined]);
	},
);
