import {performance} from 'node:perf_hooks';
import {expect, onTestFinished, test, vi} from 'vitest';
import {watchLoad} from '../../../source/server/visit/load.js';

test('the server is busy under lasting load, and for ten seconds after', () => {
	let utilization = 0;
	vi.spyOn(performance, 'eventLoopUtilization').mockImplementation(() => ({utilization}));
	vi.useFakeTimers({toFake: ['setInterval', 'clearInterval']});
	onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
	const load = watchLoad();
	const isBusyAfter = (share, ms) => {
		utilization = share;
		vi.advanceTimersByTime(ms);
		return load.isBusy();
	};

	expect(isBusyAfter(0.9, 120)).toBe(false);
	expect(isBusyAfter(0.9, 40)).toBe(true);
	expect(isBusyAfter(0.1, 9960)).toBe(true);
	expect(isBusyAfter(0.1, 40)).toBe(false);
});
