import {performance} from 'node:perf_hooks';
import {expect, onTestFinished, test, vi} from 'vitest';
import {createGuestSettings} from '../../../source/server/visit/guest-settings.js';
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

test("load turns animation off without changing the guest's own choice", () => {
	let isBusy = true;
	const stored = {};
	const profile = () => ({
		settings: () => stored,
		writeSettings: settings => Object.assign(stored, settings),
	});
	const settings = createGuestSettings({profile, timeZone: 'UTC', isBusy: () => isBusy});
	expect(settings.getState().animation).toBe(false);
	settings.setState({...settings.getState(), theme: 'colour-blind'});
	expect(stored).toEqual({theme: 'colour-blind'});
	isBusy = false;
	expect(settings.getState()).toMatchObject({theme: 'colour-blind', animation: true});
});
