import {expect, test, vi} from 'vitest';
import {createPool} from '../../../source/engine/worker/pool.js';
import {newGame} from '../../../source/rules/game.js';

function poolOfTwo() {
	const open = [];
	const worker = name => ({
		ask: () => new Promise((resolve, reject) => open.push({name, resolve, reject})),
	});
	return {open, pool: createPool([worker('first'), worker('second')])};
}

test('one question at a time keeps to one worker', async () => {
	const {open, pool} = poolOfTwo();
	for (const score of [1, 2]) {
		const asked = pool.score(newGame());
		open.at(-1).resolve(score);
		expect(await asked).toBe(score);
	}

	expect(open.map(({name}) => name)).toEqual(['first', 'first']);
});

test('a question waits for whichever worker is free first, unless it is cancelled', async () => {
	const {open, pool} = poolOfTwo();
	const controller = new AbortController();
	const [, failing, cancelled, last] = [{}, {}, controller, {}].map(request =>
		pool.score(newGame(), request),
	);
	controller.abort();
	await expect(cancelled).rejects.toThrow('aborted');
	open[1].reject(new Error('It died.'));
	await expect(failing).rejects.toThrow('It died.');
	await vi.waitUntil(() => open[2]);
	open[2].resolve(5);
	expect([await last, open.map(({name}) => name)]).toEqual([5, ['first', 'second', 'second']]);
});
