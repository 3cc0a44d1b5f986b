import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {defaultLimits, parseLimits} from '../../source/server/limits.js';

test('a list changes only the limits that it names', () => {
	expect(parseLimits('')).toEqual({ok: true, value: defaultLimits});
	expect(parseLimits('rooms=2, idleSeconds=5')).toEqual({
		ok: true,
		value: {...defaultLimits, rooms: 2, idleSeconds: 5},
	});
});

test.each([
	['room=2', '"room" is not a limit'],
	['constructor=2', '"constructor" is not a limit'],
	['rooms', 'rooms needs a number'],
	['rooms=0', 'rooms needs a number'],
	['rooms=many', 'not "many"'],
	['idleSeconds=1e9', 'up to 2000000'],
])('%s is refused', (list, reason) => {
	expect(parseLimits(list)).toEqual({ok: false, reason: expect.stringContaining(reason)});
});

test('the manual states every limit as it is', () => {
	const manual = readFileSync(new URL('../../docs/host-limits.md', import.meta.url), 'utf8');
	const rows = [...manual.matchAll(/^\| `(\w+)` \| (\d+|none) \|/gm)];
	const stated = Object.fromEntries(
		rows.map(([, name, value]) => [name, value === 'none' ? Infinity : Number(value)]),
	);
	expect(stated).toEqual(defaultLimits);
});
