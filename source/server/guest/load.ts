import {performance} from 'node:perf_hooks';
import type {Settings} from '../../match/settings.js';
import {createStore, type Store} from '../../match/store.js';

export type Load = {isBusy(): boolean; stop(): void};

/** Short, because falling discs pile up work for as long as a rush goes unnoticed. */
const sampleMs: number = 40;
const busyShare: number = 0.5;

/** Fewer high samples in a row may be no more than a guest arriving. */
const rushSamples: number = 4;

/** Skipping animation ends the load that called for it, so it must not come straight back. */
const calmSamples: number = 250;

/** Watches how much of its time the thread that draws every guest's frames is at work. */
export function watchLoad(): Load {
	let last = performance.eventLoopUtilization();
	let highSamples: number = 0;
	let busySamplesLeft: number = 0;
	const timer = setInterval(() => {
		const now = performance.eventLoopUtilization();
		const isHigh = performance.eventLoopUtilization(now, last).utilization > busyShare;
		highSamples = isHigh ? highSamples + 1 : 0;
		busySamplesLeft = highSamples >= rushSamples ? calmSamples : Math.max(0, busySamplesLeft - 1);
		last = now;
	}, sampleMs).unref();
	return {isBusy: (): boolean => busySamplesLeft > 0, stop: (): void => clearInterval(timer)};
}

/**
 * A guest's own settings, with animation off while the server is busy. Screens are not told when
 * that changes, as they would all draw at the worst moment; each finds out at its next frame.
 */
export function createGuestSettings(
	initial: Settings,
	onChange: (own: Settings) => void,
	isBusy: () => boolean,
): Store<Settings> {
	const variants = (own: Settings): {own: Settings; still: Settings} => ({
		own,
		still: {...own, animation: false},
	});
	const store = createStore(variants(initial));
	return {
		subscribe: store.subscribe,
		getState: (): Settings => store.getState()[isBusy() ? 'still' : 'own'],
		setState(next: Settings): void {
			const animation = next.animation || (isBusy() && store.getState().own.animation);
			onChange({...next, animation});
			store.setState(variants({...next, animation}));
		},
	};
}
