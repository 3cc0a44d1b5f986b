import {Writable} from 'node:stream';
import {afterEach, beforeEach, describe, expect, test, vi} from 'vitest';
import {parseFrame} from '../../source/terminal/frame.js';
import {openFullScreen} from '../../source/terminal/full-screen.js';
import {leave} from '../../source/terminal/modes.js';

const query = '\x1b[5n';
const answer = Buffer.from('\x1b[0n');
const tick = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const click = (from, to = from) => `\x1b[<0;${from};1M\x1b[<0;${to};1m`;
const bigFrame = letter => Array(12).fill(letter.repeat(70)).join('\n');

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function open(options?) {
	const wire = {writes: [], keys: [], isStalled: false, release() {}};
	const output = new Writable({
		write(chunk, _, done) {
			wire.writes.push(String(chunk));
			if (wire.isStalled) wire.release = done;
			else done();
		},
	});
	const screen = openFullScreen(output, {columns: 80, rows: 24}, options);
	screen.onKey(key => wire.keys.push(key));
	async function show(frame) {
		screen.show(parseFrame(frame));
		await tick();
	}

	return Object.assign(wire, {screen, show, sent: () => wire.writes.join('')});
}

describe('a slow link', () => {
	test('gets only the newest frame when its stream drains', async () => {
		const wire = open();
		await tick();
		wire.isStalled = true;
		for (const frame of ['AAA', 'BBB', 'DDD', 'EEE']) await wire.show(frame);
		wire.isStalled = false;
		wire.release();
		await tick();
		expect(wire.sent().match(/[ABDE]{3}/g)).toEqual(['AAA', 'EEE']);
	});

	test('gets only the newest frame when its terminal catches up', async () => {
		const wire = open();
		wire.screen.feed(answer);
		for (const letter of 'xyz') await wire.show(bigFrame(letter));
		expect(wire.sent()).not.toMatch(/yyy|zzz/);
		wire.screen.feed(answer);
		await tick();
		expect(wire.sent()).toContain('zzz');
		expect(wire.sent()).not.toContain('yyy');
	});

	test('is known by a late receipt, until a large frame gets a prompt one', async () => {
		const wire = open();
		wire.screen.feed(answer);
		const verdicts = [];
		for (const [frame, delay] of [
			[bigFrame('x'), 900],
			[`${bigFrame('x')}\n.`, 10],
			[bigFrame('y'), 10],
		]) {
			await wire.show(frame);
			await tick(delay);
			wire.screen.feed(answer);
			verdicts.push(wire.screen.isSlow());
		}

		expect(verdicts).toEqual([true, true, false]);
	});

	test('is not frozen by a lost receipt', async () => {
		const wire = open();
		wire.screen.feed(answer);
		for (const letter of 'xy') await wire.show(bigFrame(letter));
		await tick(3000);
		expect(wire.sent()).toContain('yyy');
	});
});

test('a terminal that never answers is asked once, and gets every frame', async () => {
	const wire = open();
	for (const letter of 'xyz') await wire.show(bigFrame(letter));
	expect(wire.sent().split(query)).toHaveLength(2);
	expect(wire.sent()).toMatch(/xxx.*yyy.*zzz/s);
});

describe('closing', () => {
	test('waits for receipts, so that none lands in the shell', async () => {
		const wire = open();
		wire.screen.feed(answer);
		await wire.show('frame');
		const closed = vi.fn();
		wire.screen.close().then(closed);
		await tick(2000);
		expect(wire.writes.at(-1)).toBe(leave);
		expect(closed).not.toHaveBeenCalled();
		wire.screen.feed(answer);
		await tick();
		expect(closed).toHaveBeenCalled();
	});

	test.each([400, 2000])('waits %i ms for the very first receipt', async roundTrip => {
		const wire = open();
		const closed = vi.fn();
		wire.screen.close().then(closed);
		await tick(roundTrip);
		expect(closed).not.toHaveBeenCalled();
		wire.screen.feed(answer);
		await tick();
		expect(closed).toHaveBeenCalled();
	});

	test('does not wait for a terminal that has long been silent', async () => {
		const wire = open();
		await tick(2500);
		const closed = vi.fn();
		wire.screen.close().then(closed);
		await tick(1);
		expect(closed).toHaveBeenCalled();
	});

	test('ends in bounded time on a dead link, and takes no more keys or frames', async () => {
		const wire = open();
		await tick();
		wire.isStalled = true;
		const closed = vi.fn();
		wire.screen.close().then(closed);
		wire.screen.feed(Buffer.from('4'));
		await wire.show('late');
		await tick(3000);
		expect(closed).toHaveBeenCalled();
		expect(wire.keys).toEqual([]);
		expect(wire.sent()).not.toContain('late');
	});
});

test('a split arrow is one key, and a lone Escape comes after 100 ms', async () => {
	const wire = open();
	wire.screen.feed(Buffer.from('\x1b'));
	await tick(90);
	wire.screen.feed(Buffer.from('[C\x1b'));
	await tick(100);
	expect(wire.keys).toEqual(['right', 'escape']);
});

test('a paste without marks is ignored to its end, but for Ctrl-C', async () => {
	const wire = open();
	wire.screen.feed(Buffer.from('quite 4 much '.repeat(300)));
	await tick(100);
	wire.screen.feed(Buffer.from('the end, q\x03'));
	await tick(250);
	wire.screen.feed(Buffer.from('4'));
	expect(wire.keys).toEqual(['ctrl-c', '4']);
});

test('a down key from before the mouse was taken is the wheel, even if no receipt comes', async () => {
	const wire = open();
	wire.screen.feed(Buffer.from('\x1b[B'));
	await tick(250);
	wire.screen.feed(Buffer.from('\x1b[B'));
	expect(wire.keys).toEqual(['wheel-down', 'down']);
});

test.each([
	['says that it reports the mouse', '\x1b[?1000;1$y', 3, 'down'],
	['says that it does not', '\x1b[?1000;2$y', 1, 'wheel-down'],
	['does not say', '', 1, 'down'],
	['does not say', '', 3, 'wheel-down'],
	['has reported the wheel', '\x1b[<64;1;1M', 3, 'down'],
])('from a terminal that %s (%j), %i arrows at once are %s', (_, said, arrows, key) => {
	const wire = open();
	wire.screen.feed(Buffer.from(`${said}${answer}`));
	wire.screen.feed(Buffer.from('\x1b[B'.repeat(arrows)));
	expect(wire.keys.at(-1)).toBe(key);
});

test.each([
	['after', '\x1b[O\x1b[I'],
	['before', '\x1b[O'],
])('a click that comes just %s the report of focus is no click', async (_, reports) => {
	const wire = open();
	wire.screen.feed(Buffer.from(`${reports}${click(1)}`));
	await tick(400);
	wire.screen.feed(Buffer.from(click(2)));
	expect(wire.keys).toEqual(['click 1 0']);
});

test('a drag is no click, and a click waits for the release', () => {
	const wire = open();
	wire.screen.feed(Buffer.from(`${click(1, 60)}\x1b[<0;60;1m\x1b[<0;5;1M`));
	expect(wire.keys).toEqual([]);
	wire.screen.feed(Buffer.from('\x1b[<0;5;1m'));
	expect(wire.keys).toEqual(['click 4 0']);
});

test.each([{allowsClicks: false}, {isKeysOnly: true}])(
	'with %j the mouse is never asked for',
	async options => {
		const wire = open(options);
		wire.screen.allowSelecting(false);
		wire.screen.feed(Buffer.from(click(1)));
		await tick();
		expect([wire.sent().includes('1000h'), wire.keys]).toEqual([false, []]);
		wire.screen.allowClicks(true);
		await tick();
		expect(wire.sent().includes('1000h')).toBe(!options.isKeysOnly);
	},
);

test('where a paste has no marks, it plays nothing, and typing still does', async () => {
	const wire = open({isKeysOnly: true});
	for (const chunk of ['4453\r', '6']) wire.screen.feed(Buffer.from(chunk));
	expect(wire.keys).toEqual([]);
	await tick(300);
	for (const chunk of ['4', '\r', '\x1b[C\x1b[C']) wire.screen.feed(Buffer.from(chunk));
	expect(wire.keys).toEqual(['4', 'enter', 'right', 'right']);
});

test.each([
	['narrow glyphs', '\x1b[2;5R', 0],
	['one wide glyph', '\x1b[2;6R', 1],
	['Ctrl-Shift-F3', '\x1b[1;6R', 0],
])('the check of glyphs holds up no frame, and knows %s', async (_, reply, misfits) => {
	const wire = open();
	const onMisfit = vi.fn();
	wire.screen.checkGlyphs(onMisfit);
	await wire.show('board');
	expect(wire.sent()).toContain('board');
	wire.screen.feed(Buffer.from(reply + reply));
	expect(onMisfit).toHaveBeenCalledTimes(misfits);
});
