import {readdirSync} from 'node:fs';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {expect, test} from 'vitest';
import {killRepeatedly} from '../../../scripts/harness/kill-game.js';
import {gameText, historyIn, plant} from '../../storage/fixture.js';
import {launch, run, temporaryHome} from '../../support/command.js';
import {needsTerminal} from '../../support/programs.js';

test('kill -9 loses no move that was shown', async () => {
	needsTerminal();
	const {movesShown} = await killRepeatedly(6, 1);
	expect(movesShown).toBeGreaterThan(0);
});

test('a second copy resumes while the first is alive, and both games are kept', async () => {
	const home = temporaryHome();
	const first = launch([], {home});
	await first.waitFor('Red to move');
	first.press('4');
	await first.waitFor('Yellow to move');
	const second = launch([], {home});
	await second.waitFor('Yellow to move');
	first.press('1');
	second.press('7');
	await Promise.all([first, second].map(copy => copy.waitFor('Red to move')));
	expect(historyIn(home).sort()).toEqual(['41', '47']);
});

test.each([
	['empty', () => ''],
	['missing', home => join(home.path, 'gone')],
])('with a HOME that is %s there is one warning, and nothing is written', async (_, homeOf) => {
	const home = temporaryHome();
	const env = {HOME: homeOf(home), XDG_DATA_HOME: undefined, XDG_CONFIG_HOME: undefined};
	const game = launch([], {home, env});
	await game.waitFor('no home folder');
	game.press('4455667');
	await game.waitFor('Red wins');
	game.press('q');
	expect((await game.exited).exitCode).toBe(0);
	expect(game.screen().match(/Nothing is being saved/g)).toHaveLength(1);
	expect(readdirSync(home.path)).toEqual([]);
});

test.runIf(process.platform === 'linux')('a user whom the system does not know can use XDG', () => {
	const home = temporaryHome();
	plant(home.data, 'past/game.json', gameText());
	const noAccount = plant(
		home.path,
		'no-account.mjs',
		`import os from 'node:os';
		import {syncBuiltinESMExports} from 'node:module';
		os.homedir = () => {
			if (process.env.HOME === undefined) throw new Error('uv_os_homedir returned ENOENT');
			return process.env.HOME;
		};
		syncBuiltinESMExports();`,
	);
	const env = {HOME: undefined, NODE_OPTIONS: `--import=${pathToFileURL(noAccount)}`};
	expect(run(['history'], {home, env})).toMatchObject({
		stderr: '',
		stdout: expect.stringContaining('44536'),
	});
});

test.runIf(process.platform === 'linux')('a relative XDG_DATA_HOME is ignored', () => {
	const home = temporaryHome();
	plant(home.path, '.local/share/connect-four/past/game.json', gameText());
	const env = {HOME: home.path, XDG_DATA_HOME: 'data'};
	expect(run(['history'], {home, env})).toMatchObject({
		stderr: '',
		stdout: expect.stringContaining('44536'),
	});
});
