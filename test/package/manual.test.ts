// `npx vitest run test/package/manual -u` writes each example's real output into its page.
import {spawnSync} from 'node:child_process';
import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {dirname, join, resolve} from 'node:path';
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
const hosted = ['docs/hosting.md', 'docs/over-ssh.md'];

function outputOf(command) {
	const {env, path} = temporaryHome();
	const script = `connect-four() { "${process.execPath}" "${cliPath}" "$@"; }\n{ ${command}; } 2>&1`;
	return spawnSync('bash', ['-c', script], {env, cwd: path, input: '', encoding: 'utf8'}).stdout;
}

function runAgain(example) {
	const commands = example.match(/(?<=^\$ ).*/gm);
	return commands.map(command => `$ ${command}\n${outputOf(command).trimEnd()}\n`).join('');
}

test.each(pages.filter(page => read(page).includes('```console') && !hosted.includes(page)))(
	'the examples in %s show what the commands print',
	async page => {
		needs('bash');
		const text = read(page).replace(/(?<=^```console\n).*?(?=^```)/gms, runAgain);
		await expect(text).toMatchFileSnapshot(resolve(page));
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
