// Gathers the licence notices of the packages that a bundle holds, and fails if one has none.
import {existsSync} from 'node:fs';
import {readdir, readFile} from 'node:fs/promises';
import {join} from 'node:path';

const noticeName = /^(?:licen[cs]es?|notice|copying)(?:-[\w.-]+|\.md|\.txt)?$/i;

/** A licence's name, or its terms alone, would not say whose work it covers. */
const namesOwner = /^\W*copyright\b|\bpublic domain\b/im;

/** meow bundles its own dependencies, and keeps their notices beside its code. */
const subfolders = {meow: ['build']};

async function noticeFilesIn(folder) {
	const names = (await readdir(folder)).filter(name => noticeName.test(name));
	return names.sort().map(name => join(folder, name));
}

async function noticeOf(root, path) {
	const folder = join(root, path);
	const {name, version} = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
	const folders = ['.', ...(subfolders[name] ?? [])].map(subfolder => join(folder, subfolder));
	const files = (await Promise.all(folders.map(noticeFilesIn))).flat();
	// For a package that is published without its notice.
	const kept = `scripts/notices/${name}.txt`;
	if (existsSync(join(root, kept))) files.push(join(root, kept));

	const texts = await Promise.all(files.map(file => readFile(file, 'utf8')));
	if (!texts.some(text => namesOwner.test(text))) {
		throw new Error(`${name} ${version} is bundled without a copyright notice. Put it in ${kept}.`);
	}

	return [`${name} ${version}`, ...texts].join('\n\n');
}

/** `inputs` are the bundle's source files, relative to `root`. */
export async function licenceNotices(root, inputs) {
	const folders = inputs.flatMap(input => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
	const notices = [...new Set(folders)].sort().map(folder => noticeOf(root, folder));
	return (await Promise.all(notices)).join(`\n${'-'.repeat(72)}\n\n`);
}
