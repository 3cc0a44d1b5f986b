// On Windows, a test cannot always delete its home. So all go in one folder, which goes at the end.
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';

export function setup() {
	if (process.platform !== 'win32') return;
	const folder = mkdtempSync(join(tmpdir(), 'connect-four-tests-'));
	process.env.TEMP = folder;
	// A teardown would run too soon, while the workers still hold their databases open.
	process.once('exit', () => rmSync(folder, {recursive: true, force: true, maxRetries: 5}));
}
