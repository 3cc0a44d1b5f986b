import {spawnSync} from 'node:child_process';
import {expect, test} from 'vitest';

const sqlite = new URL('../../../source/server/database/sqlite.ts', import.meta.url);

test.each([
	['closed', 'for (const each of connections) each.close()'],
	['forgotten', 'connections.length = 0'],
])('connections that are %s touch no freed memory', (_, letGo) => {
	const script = `
		import {setTimeout} from 'node:timers/promises';
		import {connect, connectInBackground} from '${sqlite}';
		const opens = Array.from({length: 200}, (_, at) => (at % 2 ? connect : connectInBackground));
		const connections = await Promise.all(opens.map(open => open(':memory:')));
		${letGo};
		for (let round = 0; round < 4; round++) await setTimeout(1, gc());
		process.exit(0);`;
	const flags = ['--expose-gc', '--import', 'tsx', '--input-type=module'];
	// With these, glibc unmaps what is freed, as Windows may at any time.
	const env = {...process.env, MALLOC_MMAP_THRESHOLD_: '512', MALLOC_TOP_PAD_: '0'};
	expect(spawnSync(process.execPath, [...flags, '--eval', script], {env})).toMatchObject({
		status: 0,
		signal: null,
	});
});
