import {expect, onTestFinished, test, vi} from 'vitest';
import {findTimeZone, formatDate} from '../../source/text/time-zones.js';

test.each([
	['Asia/Tokyo', '03 00:30'],
	[':Asia/Tokyo', '03 00:30'],
	[':/usr/share/zoneinfo/Asia/Tokyo', '03 00:30'],
	['JST-9', '03 00:30'],
	[' new york ', '02 10:30'],
	['Kolkata', '02 21:00'],
	['EST5EDT', '02 10:30'],
	['UTC', '02 15:30'],
])('in %s, half past three on the 2nd is %s', (typed, time) => {
	expect(formatDate(new Date('2026-03-02T15:30Z'), findTimeZone(typed))).toBe(`2026-03-${time}`);
});

test.each(['', 'Atlantis', ':/etc/localtime', '\u001b[2J'])('%j is no zone', typed => {
	expect(findTimeZone(typed)).toBeUndefined();
});

test('dates are local', () => {
	vi.stubEnv('TZ', 'Asia/Kolkata');
	onTestFinished(() => void vi.unstubAllEnvs());
	expect(formatDate(new Date('2026-03-01T20:05:00Z'))).toBe('2026-03-02 01:35');
});
