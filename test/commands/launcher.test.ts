import {execFileSync} from 'node:child_process';
import {
	cpSync,
	readdirSync,
	readFileSync,
	rmSync,
	statSync,
	truncateSync,
	writeFileSync,
} from 'node:fs';
import {dirname, join} from 'node:path';
import {expect, onTestFinished, test} from 'vitest';
import {createHome} from '../support/home.js';
import {cliPath, startPty} from '../support/pty.js';

/** Logs each chunk as it is compiled, and whether V8 took its cache. */
const spy = `const vm = require('node:vm');
vm.Script = class extends vm.Script {
	constructor(source, options) {
		super(source, options);
		const chunk = {path: options.filename, isCached: this.cachedDataRejected === false};
		require('node:fs').appendFileSync(__dirname + '/log', JSON.stringify(chunk) + '\\n');
	}
};`;

/** A copy of the built command that a test may spoil. */
function install() {
	const home = createHome();
	onTestFinished(home.remove);
	const dist = join(home.path, 'dist');
	cpSync(dirname(cliPath), dist, {recursive: true});
	writeFileSync(join(home.path, 'spy.cjs'), spy);
	const command = ['--require', join(home.path, 'spy.cjs'), join(dist, 'cli.js')];
	return {
		dist,
		command,
		help: (...flags) =>
			execFileSync(process.execPath, [...flags, ...command, '--help'], {
				env: home.env,
				encoding: 'utf8',
			}),
		chunks: () =>
			readFileSync(join(home.path, 'log'), 'utf8')
				.trim()
				.split('\n')
				.map(line => JSON.parse(line)),
	};
}

function edit(path, from, to) {
	const before = readFileSync(path, 'latin1');
	expect(before).toContain(from);
	writeFileSync(path, before.replace(from, to), 'latin1');
}

test('the first frame takes Ink ready compiled, leaves the server unread, and writes no code', async () => {
	const {dist, command, chunks} = install();
	const listing = () => readdirSync(dist).map(name => [name, statSync(join(dist, name)).mtimeMs]);
	const before = listing();
	const game = startPty([], {command: [process.execPath, ...command]});
	onTestFinished(game.close);
	await game.waitFor('Red to move');

	const holding = text => chunks().filter(({path}) => readFileSync(path, 'utf8').includes(text));
	expect(holding('ink-root')).toMatchObject([{isCached: true}]);
	expect(holding('SSH-2.0')).toEqual([]);
	expect(listing()).toEqual(before);
});

test.each([
	['missing', cache => rmSync(cache)],
	['empty', cache => truncateSync(cache)],
	['cut short', cache => truncateSync(cache, statSync(cache).size - 64)],
	["another Node's", cache => edit(cache, 'Node v', 'Node w')],
	['for other source of the same length', cache => edit(cache, "'use strict'", '"use strict"')],
])('the command runs without a cache that is %s', (_, spoil) => {
	const {dist, help, chunks} = install();
	spoil(join(dist, 'main.js.cache'));
	expect(help()).toContain('connect-four');
	expect(chunks()[0]).toMatchObject({path: expect.stringContaining('main.js'), isCached: false});
});

test('the command runs without its caches under other V8 flags', () => {
	const {help, chunks} = install();
	expect(help('--no-opt')).toContain('connect-four');
	expect(chunks().filter(chunk => chunk.isCached)).toEqual([]);
});
