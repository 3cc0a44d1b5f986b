import {setImmediate} from 'node:timers/promises';
import {expect, onTestFinished, test, vi} from 'vitest';
import {createSpareTime} from '../../../source/server/visit/spare-time.js';

test.each([
	[0, 1],
	[18, 3],
])('after %i ms of other work, a turn draws %i frames of 3 ms, each once', async (busy, frames) => {
	let now = 0;
	const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
	onTestFinished(() => clock.mockRestore());
	const inSpareTime = createSpareTime();
	const drawn = [];
	const tasks = Array.from({length: 20}, (_, n) => () => {
		drawn.push(n);
		now += 3;
	});
	for (const task of [...tasks, ...tasks]) inSpareTime(task);
	now += busy;
	await setImmediate();
	expect(drawn).toHaveLength(frames);
	await expect.poll(() => drawn).toEqual([...tasks.keys()]);
});
