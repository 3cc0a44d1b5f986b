import {expect, test} from 'vitest';
import {choose, playMoves} from '../../../scripts/harness/playing.js';
import {guestEngine} from '../../../source/server/visit/guest-engine.js';
import {createLateEngine} from '../../support/fake-engine.js';
import {boardOf, gameOn} from '../../support/games.js';
import {testServer} from '../test-server.js';

test("a review holds up nobody's opponent, and stops when its guest has gone", async () => {
	const engine = createLateEngine();
	const {guest, pair} = await testServer({engine});
	const {ann, bob} = await pair();
	await playMoves(ann, bob, '1212121');
	await choose(ann, 'Review this game');
	const review = await engine.nextQuestion();

	const cat = await guest();
	await choose(cat, 'Play the computer');
	await choose(cat, 'Expert');
	cat.press('4');
	const move = await engine.nextQuestion();
	expect([review.kind, move.kind]).toEqual(['columns', 'move']);
	await move.answer(6);
	await cat.waitFor('1. 4 7');

	expect(review.request.signal.aborted).toBe(false);
	ann.drop();
	await expect.poll(() => review.request.signal.aborted).toBe(true);
});

test('a guest gets less time to think on than a player at home', async () => {
	const engine = createLateEngine();
	guestEngine(engine, () => {}).assessColumns(gameOn(boardOf(8, 7)), {effort: 'longest'});
	expect((await engine.nextQuestion()).request.effort).toBe('long');
});
