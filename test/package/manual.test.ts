// `npx vitest run test/package/manual -u` writes each example's real output into its page.

import {spawnSync} from 'node:child_process';
import {
	existsSync,
	mkdirSync,
	readdirSync,
	readFileSync,
	symlinkSync,
	writeFileSync,
} from 'node:fs';
import {delimiter, dirname, join, resolve} from 'node:path';
import {expect, test} from 'vitest';
import {cliPath} from '../../scripts/harness/pty.js';
import {temporaryHome} from '../support/command.js';
import {needs} from '../support/programs.js';

const pages = [
	'readme.md',
	'changelog.md',
	...readdirSync('docs', {recursive: true, encoding: 'utf8'})
		.filter(name => name.endsWith('.md'))
		.map(name => join('docs', name)),
];
const read = page => readFileSync(page, 'utf8');

/** Their examples need a server and guests. */
const hosted = ['docs/hosting.md', 'docs/over-ssh.md', 'docs/recovering.md'];

/** A block of code whose first line is a comment with a file's name is saved as that file. */
function homeFor(text) {
	const home = temporaryHome();
	for (const [, code, name] of text.matchAll(/^```\w+\n((?:#|\/\/) (\w+\.\w+)\n.*?)^```/gms))
		writeFileSync(join(home.path, name), code);
	const modules = join(home.path, 'node_modules');
	mkdirSync(modules);
	symlinkSync(resolve('.'), join(modules, 'connect-four-tui'), 'junction');
	const script = `#!/bin/sh\nexec "${process.execPath}" "${cliPath}" "$@"\n`;
	writeFileSync(join(modules, 'connect-four'), script, {mode: 0o755});
	return {...home, env: {...home.env, PATH: `${modules}${delimiter}${home.env.PATH}`}};
}

function outputOf(command, {env, path}) {
	const options = {env, cwd: path, input: '', encoding: 'utf8'} as const;
	return spawnSync('bash', ['-c', `{ ${command}; } 2>&1`], options).stdout;
}

function runAgain(example, text) {
	const commands = example.match(/(?<=^\$ ).*/gm);
	return commands
		.map(command => `$ ${command}\n${outputOf(command, homeFor(text)).trimEnd()}\n`)
		.join('');
}

test.each(pages.filter(page => read(page).includes('```console') && !hosted.includes(page)))(
	'the examples in %s show what the commands print',
	async page => {
		const text = read(page);
		needs('bash', ...(text.includes('```python') ? ['python3'] : []));
		const fresh = text.replace(/(?<=^```console\n).*?(?=^```)/gms, each => runAgain(each, text));
		await expect(fresh).toMatchFileSnapshot(resolve(page));
	},
);

function anchorsOf(page) {
	return read(page)
		.match(/(?<=^#+ ).*/gm)
		.map(heading =>
			heading
				.toLowerCase()
				.replace(/[^\w -]/g, '')
				.replaceAll(' ', '-'),
		);
}

test('every link leads to a page, and to a heading on it', () => {
	const links = pages.flatMap(page =>
		[...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, file, anchor]) => ({
			page,
			target: file ? join(dirname(page), file) : page,
			anchor,
		})),
	);
	const broken = links.filter(
		({target, anchor}) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
	);
	expect(links.length).toBeGreaterThan(50);
	expect(broken).toEqual([]);
});
