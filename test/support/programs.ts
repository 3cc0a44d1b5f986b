// Programs that a machine may lack. A test that needs one is skipped, and names the package.
import {existsSync} from 'node:fs';
import {delimiter, join} from 'node:path';
import {TestRunner} from 'vitest';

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

export function needs(...programs: string[]) {
	const folders = (process.env.PATH ?? '').split(delimiter);
	const missing = programs.filter(
		program => program in packages && !folders.some(folder => existsSync(join(folder, program))),
	);
	const wanted = [...new Set(missing.map(program => packages[program]))].join(' and ');
	if (wanted) TestRunner.getCurrentTest().context.skip(`install ${wanted}`);
}
