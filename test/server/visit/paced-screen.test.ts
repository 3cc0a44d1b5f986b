import {PassThrough} from 'node:stream';
import {afterEach, beforeEach, expect, test, vi} from 'vitest';
import {pacedScreen} from '../../../source/server/visit/paced-screen.js';
import {openFullScreen} from '../../../source/terminal/full-screen.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function open(onKey) {
	const options = {keysPerSecond: 2, onExcess: vi.fn(), onError: vi.fn()};
	const inner = openFullScreen(new PassThrough().resume(), {columns: 80, rows: 24});
	const screen = pacedScreen(inner, options);
	screen.onKey(onKey);
	return {...options, screen, type: text => screen.feed(Buffer.from(text))};
}

test("one guest's burst of keys takes turns with another's key", () => {
	const order = [];
	open(key => order.push(key)).type('abc');
	open(key => order.push(key)).type('X');
	vi.runAllTimers();
	expect(order.join('')).toBe('aXbc');
});

test('keys over the rate are ignored until it has fallen', () => {
	const keys = [];
	const {type, onExcess} = open(key => keys.push(key));
	type('abcdef');
	vi.advanceTimersByTime(1000);
	type('ghi');
	vi.runAllTimers();
	expect(keys.join('')).toBe('abcdgh');
	expect(onExcess).toHaveBeenCalledTimes(3);
});

test('a run of resizes becomes its last', () => {
	const {screen} = open(() => {});
	const sizes = [];
	screen.onResize(() => sizes.push(screen.size()));
	for (const columns of [81, 82, 83]) screen.resize({columns, rows: 30});
	vi.runAllTimers();
	expect(sizes).toEqual([{columns: 83, rows: 30}]);
});

test("a listener's error is reported, not thrown", () => {
	const error = new Error('bug');
	const {type, onError} = open(() => {
		throw error;
	});
	type('a');
	expect(onError).toHaveBeenCalledWith(error);
});
