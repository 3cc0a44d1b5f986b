import {expect, test} from 'vitest';
import {createScheduler} from '../../../source/engine/worker/scheduler.js';

function setUp() {
	const clock = {now: 0};
	const scheduler = createScheduler(() => clock.now);
	const turns = [];

	// Works a millisecond at a time, as the kernel does.
	function* work(name, ms, onTick?) {
		let turn = {name, ms: 0};
		turns.push(turn);
		for (let done = 1; done <= ms; done++) {
			clock.now++;
			turn.ms++;
			onTick?.(done);
			if (done < ms && scheduler.isTurnOver()) {
				yield;
				turn = {name, ms: 0};
				turns.push(turn);
			}
		}
	}

	function run() {
		while (scheduler.runTurn());
		return turns.map(({name}) => name).join('');
	}

	return {scheduler, work, run, turns};
}

test('a search that is alone is never interrupted', () => {
	const {scheduler, work, run} = setUp();
	scheduler.add(1, work('a', 500), 'normal');
	expect(run()).toBe('a');
});

test('searches take turns', () => {
	const {scheduler, work, run} = setUp();
	scheduler.add(1, work('a', 25), 'normal');
	scheduler.add(2, work('b', 25), 'normal');
	scheduler.add(3, work('c', 5), 'normal');
	expect(run()).toBe('abcabab');
});

test('an urgent search cuts a long turn short, and goes before those that were waiting', () => {
	const {scheduler, work, run, turns} = setUp();
	const arrive = done => {
		if (done === 2000) scheduler.add(2, work('b', 5), 'normal');
		if (done === 2001) scheduler.add(3, work('U', 30), 'urgent');
	};
	scheduler.add(1, work('a', 2100, arrive), 'normal');
	expect(run()).toMatch(/^aba?U{3}/);
	expect(turns.findIndex(({name}) => name === 'U')).toBeLessThanOrEqual(3);
	expect(turns[2].ms).toBeLessThanOrEqual(10);
});

test('urgent searches do not starve the others', () => {
	const {scheduler, work, run} = setUp();
	scheduler.add(1, work('a', 15), 'normal');
	scheduler.add(2, work('U', 400), 'urgent');
	expect(run()).toMatch(/^U{8}aU{8}aU$/);
});

test('turns lengthen with the time that a search has had', () => {
	const {scheduler, work, run, turns} = setUp();
	scheduler.add(1, work('a', 3000), 'normal');
	scheduler.add(2, work('b', 3000), 'normal');
	run();
	expect(turns[0].ms).toBe(10);
	expect(turns.at(-3).ms).toBeGreaterThan(100);
});

test('a cancelled search lets go of what it holds, whether it is running or waiting', () => {
	const {scheduler, work, run} = setUp();
	const released = [];
	function* holding(name, search) {
		try {
			yield* search;
		} finally {
			released.push(name);
		}
	}

	const cancel = done => {
		if (done === 3) for (const id of [1, 2]) scheduler.cancel(id);
	};
	scheduler.add(1, holding('a', work('a', 100)), 'normal');
	scheduler.add(2, holding('b', work('b', 100, cancel)), 'normal');
	expect(run()).toBe('ab');
	expect(released).toEqual(['a', 'b']);
});

test('a cancelled search stops at once, whether it is running or waiting', () => {
	const {scheduler, work, run, turns} = setUp();
	const cancel = done => {
		if (done === 3) for (const id of [1, 2]) scheduler.cancel(id);
	};
	scheduler.add(1, work('a', 100, cancel), 'normal');
	scheduler.add(2, work('b', 100), 'normal');
	run();
	expect(turns).toEqual([{name: 'a', ms: 3}]);
});

test('a patient search stops at once for any other, and goes on when they are done', () => {
	const {scheduler, work, run, turns} = setUp();
	const arrive = done => {
		if (done === 500) scheduler.add(2, work('b', 300), 'normal');
	};
	scheduler.add(1, work('a', 600, arrive), 'patient');
	expect(run()).toBe('aba');
	expect(turns.map(({ms}) => ms)).toEqual([500, 300, 100]);
});
