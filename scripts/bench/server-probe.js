// Loaded into the server under test, to answer the benchmark's questions about it.
import {setTimeout} from 'node:timers/promises';

process.on('message', async question => {
	if (question === 'collect') {
		// What one collection finalises, only the next can free.
		for (let round = 0; round < 3; round++) {
			globalThis.gc();
			await setTimeout(50);
		}
	}

	const {userCPUTime, systemCPUTime, maxRSS} = process.resourceUsage();
	process.send({
		cpuMs: (userCPUTime + systemCPUTime) / 1000,
		peakResident: maxRSS * 1024,
		heap: process.memoryUsage().heapUsed,
	});
});
process.channel?.unref();
