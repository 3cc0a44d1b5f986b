import {expect, test} from 'vitest';
import {day, minute, second} from '../../../source/server/clock.js';
import {createCountdown} from '../../../source/server/visit/countdown.js';

/** Every text that a screen would show, waking only when it is told to. */
function run(left, isBusy, from = 0) {
	const shown = [];
	for (let now = 0; now < from + left; ) {
		const countdown = createCountdown(now, isBusy);
		shown.push(countdown.show({left, from}));
		now = countdown.staleAt();
	}

	return shown;
}

test('three days count in hours, then minutes, then seconds, and no frame is wasted', () => {
	const shown = run(3 * day, false);
	expect(shown.slice(0, 2)).toEqual(['2d 23h', '2d 22h']);
	expect(shown.slice(47, 50)).toEqual(['1d 0h', '23h 59m', '23h 58m']);
	expect(shown.slice(-62, -58)).toEqual(['2m', '1m', '1:00', '0:59']);
	expect(shown.at(-1)).toBe('0:01');
	expect(new Set(shown).size).toBe(shown.length);
});

test('a busy server counts in fives until the last ten seconds', () => {
	expect(run(22 * second, true).slice(0, 5)).toEqual(['0:25', '0:20', '0:15', '0:10', '0:09']);
});

test('a stopped clock is not drawn again until it runs', () => {
	expect(run(3 * second, false, 10 * minute)).toEqual(['0:03', '0:02', '0:01']);
});
