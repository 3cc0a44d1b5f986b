import {spawnSync} from 'node:child_process';
import {cpSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {expect, test} from 'vitest';
import {cliPath} from '../../scripts/harness/pty.js';
import {launch, temporaryHome} from '../support/command.js';

/** A copy of the built command, less the files that hold any of these texts. */
function installWithout(...texts) {
	const {path} = temporaryHome();
	cpSync(dirname(cliPath), path, {recursive: true});
	writeFileSync(join(path, 'package.json'), '{"type": "module"}');
	for (const text of texts) {
		const paths = readdirSync(path).map(name => join(path, name));
		const holders = paths.filter(file => readFileSync(file, 'utf8').includes(text));
		expect(holders).not.toEqual([]);
		for (const file of holders) rmSync(file);
	}

	return join(path, 'cli.js');
}

test('the first frame loads neither the server nor the lessons', async () => {
	const game = launch([], {command: [process.execPath, installWithout('SSH-2.0', 'Lesson done')]});
	expect(await game.waitFor('Red to move')).toContain('CONNECT FOUR');
});

test('an install that has lost a file says so in one line', () => {
	const {status, stderr} = spawnSync(process.execPath, [installWithout('Unknown flag')]);
	expect(status).toBe(1);
	expect(String(stderr)).toMatch(/^connect-four: Its files are damaged .* Install it again\.\n$/);
});

// On other processors, V8 takes the flag and does nothing.
test('without SSE4.1, the same nodes give the same scores', () => {
	const solve = (...flags) => {
		const args = [...flags, cliPath, 'solve', '--all', '--stats', '44534433662', '7422341735647'];
		const {stdout, stderr} = spawnSync(process.execPath, args, {encoding: 'utf8'});
		return stdout + stderr.replace(/, [\d.]+ s\n/, '');
	};
	expect(solve()).toMatch(/2 positions, \d{5,} nodes$/);
	expect(solve('--no-enable-sse4-1')).toBe(solve());
});
