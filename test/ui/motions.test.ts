import {expect, test, vi} from 'vitest';
import {stepsBetween} from '../../source/ui/kit/board/motions.js';
import {piecesOf} from '../../source/ui/kit/board/pieces.js';
import {gameFrom, openApp} from './app.js';

const [almost, won, empty] = ['121212', '1212121', ''].map(moves => gameFrom(moves));

/** How many pieces of a kind each step shows. */
const counts = (before, after, kind) =>
	stepsBetween(before, after).map(
		({motion}) => piecesOf({...after, motion}).filter(piece => piece.kind === kind).length,
	);

test('the winning disc lands, and then the line lights up a disc at a time', () => {
	expect(counts({game: almost}, {game: won}, 'winning')).toEqual([0, 0, 1, 2, 3, 4]);
});

test('winning a match then sweeps the board with stars, which hide no disc', () => {
	const shown = kind => counts({game: almost}, {game: won, endsMatch: true}, kind).slice(6);
	expect(Math.max(...shown('star'))).toBeGreaterThan(12);
	expect([new Set(shown('winning')), new Set(shown('faded'))]).toEqual([
		new Set([4]),
		new Set([3]),
	]);
});

test('discs fall out for a new game, and not for a step back to the start', () => {
	expect(counts({game: won, gameId: 0}, {game: empty, gameId: 1}, 'disc')).toEqual([5, 3, 1, 0, 0]);
	expect(stepsBetween({game: won}, {game: empty})).toEqual([]);
});

test('a key cuts the falling out short, and a slow link is spared it', () => {
	const open = () => openApp({moves: '1212121', size: [24, 12], settings: {animation: true}});
	const hasOldDiscs = app => /│ R /.test(app.text());
	const app = open();
	app.choose('Rematch');
	expect(hasOldDiscs(app)).toBe(true);
	app.press('7');
	expect([app.moves(), hasOldDiscs(app)]).toEqual(['7', false]);

	const slow = open();
	vi.mocked(slow.terminal.isSlow).mockReturnValue(true);
	slow.choose('Rematch');
	expect([slow.moves(), hasOldDiscs(slow)]).toEqual(['', false]);
});
