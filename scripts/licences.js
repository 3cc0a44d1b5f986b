// Gathers the licence notices of the packages that a bundle holds.
import {readdir, readFile} from 'node:fs/promises';
import {join} from 'node:path';

async function noticeOf(folder) {
	const {name, version, license} = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
	// meow bundles its own dependencies, and keeps their notices beside its code.
	const files = (await readdir(folder, {recursive: name === 'meow'})).filter(file =>
		/(?:^|[\\/])licen[cs]e/i.test(file),
	);
	const texts = await Promise.all(files.map(file => readFile(join(folder, file), 'utf8')));
	return [`${name} ${version}`, ...(texts.length > 0 ? texts : [`Licence: ${license}`])].join(
		'\n\n',
	);
}

/** `inputs` are the bundle's source files, relative to `root`. */
export async function licenceNotices(root, inputs) {
	const folders = inputs.flatMap(input => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
	const notices = [...new Set(folders)].sort().map(folder => noticeOf(join(root, folder)));
	return (await Promise.all(notices)).join(`\n${'-'.repeat(72)}\n\n`);
}
