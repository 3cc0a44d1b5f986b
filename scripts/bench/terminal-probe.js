// Loaded into the game under test. On a signal, it writes down what the process has used.
import {writeFileSync} from 'node:fs';

process.on('SIGURG', () => {
	const {userCPUTime, systemCPUTime, maxRSS} = process.resourceUsage();
	if (process.env.PROBE_COLLECTS) globalThis.gc();
	const usage = {
		cpuMs: (userCPUTime + systemCPUTime) / 1000,
		peakResident: maxRSS * 1024,
		heap: process.memoryUsage().heapUsed,
	};
	writeFileSync(process.env.PROBE_FILE, JSON.stringify(usage));
});
