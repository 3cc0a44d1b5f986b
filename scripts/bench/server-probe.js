// Loaded into the server under test, to answer the benchmark's questions about it.
import {writeFileSync} from 'node:fs';
import {Session} from 'node:inspector/promises';
import {setTimeout} from 'node:timers/promises';

const inspector = new Session();

process.on('message', async ({collect, startProfile, saveProfile}) => {
	// What one collection finalises, only the next can free.
	for (let round = 0; collect && round < 3; round++) {
		globalThis.gc();
		await setTimeout(50);
	}

	if (startProfile) {
		inspector.connect();
		await inspector.post('Profiler.enable');
		await inspector.post('Profiler.start');
	}

	const {userCPUTime, systemCPUTime, maxRSS} = process.resourceUsage();
	if (saveProfile) {
		writeFileSync(saveProfile, JSON.stringify((await inspector.post('Profiler.stop')).profile));
	}

	process.send({
		cpuMs: (userCPUTime + systemCPUTime) / 1000,
		peakResident: maxRSS * 1024,
		heap: process.memoryUsage().heapUsed,
	});
});
process.channel?.unref();
