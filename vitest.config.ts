import {availableParallelism} from 'node:os';
import {defineConfig} from 'vitest/config';
import {swapInTests} from './scripts/swap-plugins.js';
import {swaps} from './scripts/swaps.js';
import {skipReporter} from './test/support/skip-reporter.js';

export default defineConfig({
	plugins: [swapInTests(swaps)],
	test: {
		// Loaded by Node, this gets Ink without the swaps.
		server: {deps: {external: [/stock-ink\.js$/]}},
		reporters: ['default', skipReporter],
		include: ['test/**/*.test.{ts,tsx}'],
		// Many tests only wait for a child process, so there are more workers than cores.
		maxWorkers: availableParallelism() + 1,
		// Tests wait on conditions, so these only bound a failure, even on a busy machine.
		testTimeout: 60_000,
		hookTimeout: 60_000,
		expect: {poll: {timeout: 30_000, interval: 10}},
	},
});
