// On Windows, a test cannot always delete its home. So all go in one folder, which goes at the end.
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';

export function setup() {
	if (process.platform !== 'win32') return undefined;
	const folder = mkdtempSync(join(tmpdir(), 'connect-four-tests-'));
	process.env.TEMP = folder;
	return () => rmSync(folder, {recursive: true, force: true, maxRetries: 5});
}
