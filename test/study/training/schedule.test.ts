import {expect, test} from 'vitest';
import {calendarOf, dayAfter} from '../../../source/study/progress/days.js';
import {afterRecall, isDue} from '../../../source/study/training/schedule.js';
import {cardFor, firstDay} from './pupil.js';

test('the wait lengthens with each recall, and one a day counts', () => {
	let card = afterRecall('a', undefined, 'shaky', firstDay);
	expect(card.due).toBe(dayAfter(firstDay));
	expect(afterRecall('a', card, 'knew', firstDay)).toBe(card);
	for (let go = 0; go < 4; go++) {
		const next = afterRecall('a', card, 'knew', card.due);
		expect(next.stability).toBeGreaterThan(2 * card.stability);
		card = next;
	}
});

test.each([365, -365])('a sitting with the clock %i days out lengthens no wait', days => {
	const card = afterRecall('a', cardFor('a'), 'knew', dayAfter(firstDay, days));
	expect(isDue(card, firstDay)).toBe(true);
	expect(afterRecall('a', card, 'knew', firstDay)).toMatchObject({
		stability: 12,
		due: dayAfter(firstDay, 12),
	});
});

test.each([
	['2030-01-01T23:50Z', 'UTC', '2030-01-01', '2030-01-01'],
	['2030-01-02T00:05Z', 'UTC', '2030-01-01', '2030-01-02'],
	['2030-01-02T04:00Z', 'UTC', '2030-01-02', '2030-01-02'],
	['2030-01-01T18:59Z', 'Asia/Tokyo', '2030-01-01', '2030-01-02'],
	['2030-03-31T03:00Z', 'Europe/London', '2030-03-31', '2030-03-31'],
])('at %s in %s, the day is %s and the date %s', (time, zone, day, date) => {
	const calendar = calendarOf(
		() => zone,
		() => new Date(time),
	);
	expect([calendar.today(), calendar.date()]).toEqual([day, date]);
});
