import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {existsSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {text} from 'node:stream/consumers';
import {beforeEach, describe, expect, test, vi} from 'vitest';
import {cliPath} from '../../scripts/harness/pty.js';
import {homeWith, isRunning, leftmost} from '../bots/bots.js';
import {launch, run} from '../support/command.js';
import {needsUnix} from '../support/programs.js';

const library = new URL('../../dist/index.js', import.meta.url);
const perfect = `import {chooseMove} from '${library}';
	export default async ({board}, {columns, rows, inarow}) => {
		const drawn = board.map((disc, at) => disc + (at % columns === columns - 1 ? '\\n' : ' '));
		return (await chooseMove(drawn.join(''), {board: columns + 'x' + rows, connect: inarow})) - 1;
	};`;
const small = ['--board', '4x4', '--connect', '3', '--seconds', '30'];

function grade(files, args, input = '') {
	const ran = run(['grade', ...args], {home: homeWith(files), input});
	return {...ran, json: () => JSON.parse(ran.stdout)};
}

describe('--positions', () => {
	// Column 1: loses a won game, wins at once, wins slowly, and is full.
	const games = ['4455', '121212', '445566', '111111'];
	const always = {'a.mjs': 'export default () => 0;'};

	test('counts the moves that keep the result, and those with the best score', () => {
		const graded = grade(always, ['a.mjs', '--positions', '-', '--json'], games.join('\n')).json();
		const scores = run(['solve', '--all', ...games])
			.stdout.trim()
			.split('\n')
			.map(line => line.split(' ').slice(1).map(Number));
		const best = scores.map(row => Math.max(...row.filter(score => !Number.isNaN(score))));
		expect(graded.moves).toEqual({
			asked: 4,
			kept: scores.filter(([own], at) => Math.sign(own) === Math.sign(best[at])).length,
			best: 1,
		});
		expect(graded).toMatchObject({complete: true, games: [], forfeits: {illegal: 1}});
		expect(graded.worst[0]).toMatchObject({
			moves: '4455',
			column: 1,
			reason: {kind: 'missed-sequence'},
		});
	});

	test('a file as people save it, or as Kaggle has it, gives the same grade', () => {
		const board = Array(42).fill(0).with(38, 1).with(39, 1).with(31, 2).with(32, 2);
		const files = {
			...always,
			clean: '4455\n',
			windows: Buffer.from('\uFEFF4455 18\r\n\r\n', 'utf16le'),
			kaggle: `${JSON.stringify({board, score: 18, 'move score': [0, 0, 18, 0, 0, 18, 0]})}\n`,
		};
		const [clean, ...others] = ['clean', 'windows', 'kaggle'].map(file => {
			const {phases, habits} = grade(files, ['a.mjs', '--positions', file, '--json']).json();
			return {phases, habits};
		});
		expect(clean.phases[0].asked).toBe(1);
		expect(others).toEqual([clean, clean]);
	});

	test('the page shows a mistake and a forfeit, and its command opens the board', () => {
		const {stdout} = grade(always, ['a.mjs', '--positions', '-'], '4455\n111111');
		expect(stdout).toContain('1  missed a chain of threats');
		expect(stdout).toContain('Forfeits: a.mjs made an illegal move 1 time');
		const [, command] = /^connect-four (.*)/m.exec(stdout);
		expect(run(command.split(' ')).stdout).toContain('Column 3 or 6 is best');
	});

	test.each([
		['44\n4444444', 'line 2: move 7: column 4 is full'],
		['\n', 'it has no positions'],
		['4\n'.repeat(100_001), 'it has over 100,000 lines'],
	])('bad input %# is refused', (input, message) => {
		const {status, stdout, stderr} = grade(always, ['a.mjs', '--positions', '-'], input);
		expect([status, stdout]).toEqual([1, '']);
		expect(stderr).toContain(message);
	});
});

test('a perfect bot keeps every result, and splits its games with Perfect', () => {
	const {moves, games, habits} = grade({'p.mjs': perfect}, [
		'p.mjs',
		...small,
		'--games',
		'6',
		'--json',
	]).json();
	expect(moves.asked).toBeGreaterThan(100);
	expect([moves.kept, moves.best, habits]).toEqual([moves.asked, moves.asked, []]);
	expect(games.at(-1)).toMatchObject({level: 'perfect', score: 0.5});
});

test('on a board that cannot be solved, only games and proved mistakes count', () => {
	const graded = grade({'a.mjs': leftmost}, [
		'a.mjs',
		'--board',
		'8x7',
		'--games',
		'6',
		'--json',
	]).json();
	expect(graded.moves.asked).toBe(0);
	expect(graded.games.at(-1).high).toBeLessThan(0.5);
	expect(graded.worst[0].command).toMatch(/ --board 8x7$/);
});

test('--against tells a real difference from none', () => {
	const files = {'p.mjs': perfect, 'a.mjs': leftmost};
	const args = [...small, '--games', '40'];
	expect(grade(files, ['a.mjs', '--against', 'p.mjs', ...args]).stdout).toContain(
		'Verdict: p.mjs is stronger.',
	);
	expect(grade(files, ['a.mjs', '--against', 'a.mjs', ...args, '--json']).json()).toMatchObject({
		games: {score: 0.5},
		openings: {won: 0, drawn: 20, lost: 0},
		significant: false,
		against: {bot: 'a.mjs (2)'},
	});
});

test.each([
	['gone.py', {}, 'Cannot start gone.py: there is no such file.'],
	['no-such-program --x', {}, /cannot start|forfeited/],
	['a.py', {'a.py': 'import torchh'}, /a\.py cannot start.*No module named 'torchh'/s],
	['a.py', {'a.py': 'x = 1'}, 'the file has no function to call'],
	['a.mjs', {'a.mjs': 'export const agent = () => 0;'}, 'its default export is not a function'],
	[
		'a.mjs',
		{'a.mjs': 'export default () => 7;'},
		'a.mjs forfeited its first 5 tries. The last time, it returned 7',
	],
])('%s is an error: %#', (bot, files, message) => {
	const {status, stdout, stderr} = grade(files, [bot]);
	expect([status, stdout]).toEqual([1, '']);
	expect(stderr).toMatch(message);
});

describe('when the command is stopped', () => {
	beforeEach(() => needsUnix('signals that a program can catch'));

	// It answers three times, and then hangs with a child of its own.
	const stubborn = `import {spawn} from 'node:child_process';
		import {renameSync, writeFileSync} from 'node:fs';
		let calls = 0;
		export default ({board}) => {
			if (++calls <= 3) return board.indexOf(0);
			const child = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
			writeFileSync('draft', JSON.stringify([process.pid, child.pid]));
			renameSync('draft', 'pids');
			for (;;);
		};`;

	async function stopWith(signal) {
		const {path, env} = homeWith({'a.mjs': stubborn});
		const args = [cliPath, 'grade', 'a.mjs', '--json', '--seconds', '60'];
		const child = spawn(process.execPath, args, {cwd: path, env});
		const [printed, exited] = [text(child.stdout), once(child, 'exit')];
		await vi.waitUntil(() => existsSync(join(path, 'pids')), 20_000);
		const pids = JSON.parse(readFileSync(join(path, 'pids'), 'utf8'));
		expect(pids.map(isRunning)).toEqual([true, true]);
		child.kill(signal);
		const [code] = await exited;
		await vi.waitUntil(() => !pids.some(isRunning), 20_000);
		return {code, stdout: await printed};
	}

	test('Ctrl-C prints what is known, and leaves no process', async () => {
		const {code, stdout} = await stopWith('SIGINT');
		expect(code).toBe(130);
		expect(JSON.parse(stdout)).toMatchObject({complete: false, moves: {asked: 3}, forfeited: []});
	});

	test('a kill leaves none either', async () => {
		expect(await stopWith('SIGKILL')).toEqual({code: null, stdout: ''});
	});
});

describe('a bot in the ordinary game', () => {
	const marking = `import {appendFileSync} from 'node:fs'; appendFileSync('starts', '.'); ${leftmost}`;

	test('it plays, and a saved game never starts it', async () => {
		const home = homeWith({'a.mjs': marking});
		const game = launch(['--vs', 'bot:a.mjs'], {home});
		await game.waitFor('Red to move');
		game.press('4');
		await game.waitFor(/1\. +4 +1/);
		game.press('q');
		await game.exited;
		const [saved] = JSON.parse(run(['history', '--json'], {home}).stdout).games;
		expect(saved).toMatchObject({seats: {yellow: 'bot:a.mjs'}, moves: '41'});

		const again = launch([], {home});
		expect(await again.waitFor('Red to move')).not.toContain('a.mjs');
		again.press('u');
		await again.waitFor('a.mjs');
		again.press('4');
		await again.waitFor('a.mjs is not running');
		expect(readFileSync(join(home.path, 'starts'), 'utf8')).toBe('.');
	});

	test('a forfeit ends the game, and is explained', () => {
		const home = homeWith({'a.mjs': 'export default ({step}) => (step > 1 ? board : 0);'});
		const {status, stdout, stderr} = run(['--vs', 'bot:a.mjs'], {home, input: '3 3'});
		expect(status).toBe(0);
		expect(stdout).toMatch(/a\.mjs crashed\.\nThe red player won\.\n$/);
		expect(stderr).toContain('ReferenceError: board is not defined');
	});

	test('one that cannot start closes the screen with its error', async () => {
		const game = launch(['--red', 'bot:a.mjs'], {home: homeWith({'a.mjs': 'export default ('})});
		await game.waitFor('SyntaxError');
		expect((await game.exited).exitCode).toBe(1);
	});
});
