// Says why each test was skipped. With NO_SKIPS set, a skip fails the run.
import type {Reporter} from 'vitest/node';

export const skipReporter: Reporter = {
	onTestRunEnd(modules) {
		const skipped = modules.flatMap(module => [...module.children.allTests('skipped')]);
		for (const test of skipped) {
			const {note} = test.result();
			if (note || process.env.NO_SKIPS)
				console.log(`Skipped (${note ?? 'not run here'}): ${test.name}`);
		}

		if (process.env.NO_SKIPS && skipped.length > 0) process.exitCode = 1;
	},
};
