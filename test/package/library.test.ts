import {spawnSync} from 'node:child_process';
import {readdirSync, readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {run, temporaryHome} from '../support/command.js';

const address = new URL('../../dist/index.js', import.meta.url);
const library = await import(address.href);
const {analyse, chooseMove, review, solve} = library;

test('each function gives what its command prints', async () => {
	const printed = (...args) => JSON.parse(run([...args, '--json']).stdout);
	expect(await Promise.all(['4453', 'd1 d2 c1 c2', ''].map(game => solve(game)))).toEqual([
		-2, 18, 1,
	]);
	expect(await review('4455667')).toStrictEqual(printed('review', '4455667'));
	expect(await analyse('233', {board: '5x4', connect: 3})).toStrictEqual(
		printed('analyse', '233', '--board', '5x4', '--connect', '3'),
	);
});

test('chooseMove counts from 1, and follows its seed', async () => {
	expect(await chooseMove('121212')).toBe(1);
	const columns = () =>
		Promise.all([1, 2, 3, 4, 5, 6].map(seed => chooseMove('4', {level: 'beginner', seed})));
	expect(await columns()).toEqual(await columns());
	expect(new Set(await columns()).size).toBeGreaterThan(1);
});

test.each([
	['solve', '4444444', {}],
	['solve', '1212121', {}],
	['analyse', '48', {}],
	['review', '', {}],
	['review', `${'.......\n'.repeat(5)}...RY..`, {}],
	['solve', '4', {board: '3x3'}],
	['solve', '4', {board: '4x4', connect: 5}],
])('%s(%j, %j) rejects with the command’s message', async (name, game, options) => {
	const flags = Object.entries(options).flatMap(([flag, value]) => [`--${flag}`, `${value}`]);
	const {message} = await library[name](game, options).then(
		() => ({}),
		error => error,
	);
	expect(run([name, game, ...flags]).stderr.toLowerCase()).toContain(message.toLowerCase());
});

test('what is no game, or no level, is refused', async () => {
	await expect(solve(4453)).rejects.toThrow("the game must be text, such as '4453'");
	await expect(chooseMove('4', {level: 'hard'})).rejects.toThrow('level must be beginner, ');
	await expect(chooseMove('4', {level: 'perfect', board: '9x9'})).rejects.toThrow(
		'There is no perfect player on 9x9',
	);
});

test('a signal stops searches that run and those that wait, and the next is answered', async () => {
	const signal = AbortSignal.timeout(100);
	const endless = Array.from({length: 5}, () => solve('', {board: '9x9', signal}));
	const results = await Promise.allSettled([
		...endless,
		review('4455667', {signal: AbortSignal.abort()}),
	]);
	expect(results.map(({reason}) => reason.name)).toEqual([
		...Array(5).fill('TimeoutError'),
		'AbortError',
	]);
	expect(await solve('4433')).toBe(18);
});

test('it has no Ink, leaves no file, and lets its process end', () => {
	expect(readFileSync(address, 'utf8')).not.toMatch(/react|yoga/i);
	const {path, env} = temporaryHome();
	const script = `import {solve} from '${address}'; console.log(await solve('4433'));`;
	const options = {env, cwd: path, encoding: 'utf8', timeout: 20_000} as const;
	const ran = spawnSync(process.execPath, ['--input-type=module', '-e', script], options);
	expect(ran).toMatchObject({status: 0, stdout: '18\n', stderr: ''});
	expect(readdirSync(path)).toEqual([]);
});
