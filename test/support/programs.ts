// What a machine may lack. A test that needs it is skipped, and says why.

import {existsSync} from 'node:fs';
import {delimiter, join} from 'node:path';
import {TestRunner} from 'vitest';
import {loadPty} from '../../scripts/harness/pty.js';

const packages = {
	bash: 'bash',
	python3: 'python3',
	ssh: 'openssh-client',
	'ssh-keygen': 'openssh-client',
	dbclient: 'dropbear-bin',
	dropbearkey: 'dropbear-bin',
	plink: 'putty-tools',
	puttygen: 'putty-tools',
	prlimit: 'util-linux',
	setpriv: 'util-linux',
};

export const isWindows = process.platform === 'win32';
const skip = (reason: string) => TestRunner.getCurrentTest().context.skip(reason);

/** `feature` is something that Windows does not have, such as "signals". */
export function needsUnix(feature: string) {
	if (isWindows) skip(`Windows has no ${feature}`);
}

/** Windows has no modes: there, a file is as private as its folder. */
export const privateMode = isWindows ? 0o666 : 0o600;

/** What the system says of a path that leads through a file. */
export const notAFolder = isWindows ? 'no such file or directory' : 'not a directory';

export function needsTerminal() {
	// Its console draws the screen itself, and passes on other bytes than the game wrote.
	needsUnix('pty that passes bytes on unchanged');
	try {
		loadPty();
	} catch {
		skip('node-pty could not be built');
	}
}

export function needs(...programs: string[]) {
	const folders = (process.env.PATH ?? '').split(delimiter);
	const missing = programs.filter(
		program =>
			program in packages &&
			!folders.some(folder =>
				existsSync(join(folder, isWindows ? `${program.replace(/3$/, '')}.exe` : program)),
			),
	);
	const wanted = [...new Set(missing.map(program => packages[program]))].join(' and ');
	if (wanted) skip(`install ${wanted}`);
}
