import {availableParallelism} from 'node:os';
import {defineConfig} from 'vitest/config';
import {swapInTests} from './scripts/swap-plugins.js';
import {swaps} from './scripts/swaps.js';
import {skipReporter} from './test/support/skip-reporter.js';

/** These replace modules, so each needs a process of its own. */
const mocking = ['test/storage/failing-disk.test.ts', 'test/ui/runtime/mount.test.ts'];

/** These need none of our changes to Ink. Node runs them itself, which is quicker than vitest's runner. */
const inkless = [
	'test/{coach,course,engine,match,notation,plain,play,rules,study,text}/**/*.test.ts',
];

export default defineConfig({
	plugins: [swapInTests(swaps)],
	test: {
		// Loaded by Node, this gets Ink without the swaps.
		server: {deps: {external: [/stock-ink\.js$/]}},
		reporters: ['default', skipReporter],
		// Loading Ink and the engine afresh for each file would take a third of the time.
		projects: [
			{
				extends: true,
				test: {
					name: 'shared',
					globalSetup: 'test/support/temporary-folder.ts',
					include: ['test/**/*.test.{ts,tsx}'],
					exclude: [...mocking, ...inkless],
					isolate: false,
				},
			},
			{
				extends: true,
				test: {
					name: 'inkless',
					include: inkless,
					isolate: false,
					execArgv: ['--import', 'tsx'],
					experimental: {viteModuleRunner: false, nodeLoader: false},
				},
			},
			{extends: true, test: {name: 'apart', include: mocking}},
		],
		// Many tests only wait for a child process, so there are more workers than cores.
		maxWorkers: availableParallelism() + 1,
		// Tests wait on conditions, so these only bound a failure, even on a busy machine.
		testTimeout: 60_000,
		hookTimeout: 60_000,
		expect: {poll: {timeout: 30_000, interval: 10}},
	},
});
