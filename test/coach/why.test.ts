import {afterAll, expect, test} from 'vitest';
import {afterMoves} from '../../source/coach/best-line.js';
import {bestMove, meritOf} from '../../source/coach/merit.js';
import {explainMerit} from '../../source/coach/merit-words.js';
import {describeThreats, nudge, quickNudge} from '../../source/coach/nudge.js';
import {explainReason} from '../../source/coach/reason-words.js';
import {reviewMove} from '../../source/coach/review.js';
import {createWorkerEngine} from '../../source/engine/worker/worker-engine.js';
import {legalColumns} from '../../source/rules/game.js';
import {directory} from '../engine/built.js';
import {carefulGame} from '../engine/proofs/positions.js';
import {gameFrom} from '../support/games.js';
import {expectSound, voices} from './remarks.js';

const engine = createWorkerEngine({directory});
afterAll(engine.close);

test.each([
	['445566', 'You can make four now. Find the column.'],
	['141424', 'Yellow threatens to make four in column 4. Block it.'],
	['4455', 'You can win with a chain of threats. Work out which threat must come first.'],
	['1415', 'Yellow is close to a forced win. Look for a column that delays it.'],
	['4443433433222224', 'Whatever you play, Yellow can win with a chain of threats.'],
	[
		'45445544551333',
		'Keep out of columns 2 and 6. Yellow would play on top, and block your threat.',
	],
	['', 'You can force a win, but only one column does it. It is column 4, 5 or 6.'],
])('the nudge after %j', async (moves, text) => {
	expect((await nudge(engine, gameFrom(moves), {you: 'red'})).text).toBe(text);
});

test('the board alone shows a column under a threat', () => {
	const game = gameFrom('4443433433222224');
	expect(quickNudge(game).text).toBe(
		'If Red plays column 1 or 5, Yellow can make four on top of that disc. Play somewhere else.',
	);
	expect(describeThreats(gameFrom('141424'))).toBe(
		'Yellow threatens column 4, row 4, and can play there now.',
	);
});

test.each([
	['445566', 'line', 'Column 3 makes four.'],
	['4455', 'sequence', 'Column 3 threatens columns 2 and 6 at once. Yellow can block only one.'],
	[
		'',
		'deep',
		'Only column 4 lets you force a win. It takes 21 turns, so there is no simple way to see why.',
	],
	['141424', 'block', expect.stringContaining('blocks')],
])('the answer after %j', async (moves, kind, text) => {
	const merit = await bestMove(engine, gameFrom(moves));
	expect([merit.kind, explainMerit(merit, {you: 'red'}).text]).toEqual([kind, text]);
});

test('the point of a sequence is made by the move that cannot be blocked', async () => {
	let game = gameFrom('2336565345');
	const made = [];
	while (made.at(-1) !== true) {
		const {proof, isPointMade} = await bestMove(engine, game);
		made.push(isPointMade);
		game = afterMoves(game, proof.line.slice(0, 2));
	}

	expect(made).toEqual([false, true]);
});

test('every move of a late position has sound words, for or against it', async () => {
	const kinds = new Set();
	for (let seed = 0; seed < 60; seed++) {
		const game = carefulGame(seed, 18 + (seed % 24));
		const voice = voices[seed % voices.length];
		const answer = await bestMove(engine, game);
		expect(answer.ply.mistake).toBe(false);
		expectSound(explainMerit(answer, voice));
		expectSound(await nudge(engine, game, voice));
		for (const column of legalColumns(game)) {
			const ply = await reviewMove(engine, game, column);
			expect(ply.mistake && !ply.reason).toBe(false);
			const why = ply.reason ?? (await meritOf(engine, game, ply));
			expectSound(ply.reason ? explainReason(ply.reason, voice) : explainMerit(why, voice));
			expect(ply.reason?.better ?? []).not.toContain(column);
			kinds.add(why.kind);
		}
	}

	expect(kinds.size).toBeGreaterThan(12);
});
