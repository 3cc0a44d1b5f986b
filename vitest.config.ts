import {defineConfig} from 'vitest/config';
import {inkPackages, inkStandInsForTests} from './scripts/ink-stand-ins.js';

export default defineConfig({
	plugins: [inkStandInsForTests],
	test: {
		// Node would load these without the stand-ins.
		server: {deps: {inline: [inkPackages]}},
		include: ['test/**/*.test.{ts,tsx}'],
		// Many tests only wait for a child process, so no core need be kept free.
		maxWorkers: '100%',
		// Tests wait on conditions, so these only bound a failure, even on a busy machine.
		testTimeout: 60_000,
		hookTimeout: 60_000,
		expect: {poll: {timeout: 30_000, interval: 10}},
	},
});
