import {performance} from 'node:perf_hooks';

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
