import {spawnSync} from 'node:child_process';
import {cpSync, mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {expect, onTestFinished, test, vi} from 'vitest';
import {chooseMove} from '../../../source/engine/levels/choose-move.js';
import {createRandom} from '../../../source/engine/levels/random.js';
import {finish} from '../../../source/engine/search.js';
import {openSolvers} from '../../../source/engine/solvers.js';
import {createWorkerEngine} from '../../../source/engine/worker/worker-engine.js';
import {parseMoves} from '../../../source/notation/moves.js';
import {gameOf} from '../../../source/rules/game.js';
import {bruteForceColumns, quietGame} from '../brute-force.js';
import {directory} from '../built.js';

const quickWin = parseMoves('121212');

function start(options?) {
	const engine = createWorkerEngine({directory, ...options});
	onTestFinished(engine.close);
	return engine;
}

/** Without the book, the empty board's columns take far longer than any test. */
async function startLongSearch(engine) {
	const controller = new AbortController();
	const outcome = engine
		.scoreColumns(gameOf([]), {signal: controller.signal})
		.catch(error => error);
	await vi.waitUntil(() => engine.nodeCount() > 0, {timeout: 10_000});
	return {outcome, cancel: () => controller.abort()};
}

test('each column is reported as it is known, with null for a full one', async () => {
	const moves = quietGame(33, createRandom(1));
	const expected = bruteForceColumns(moves);
	expect(expected).toContain(null);
	const reported = expected.map(() => null);
	const onAssessment = (column, score) => {
		reported[column] = score;
	};
	expect(await start().assessColumns(gameOf(moves), {onAssessment})).toEqual(expected);
	expect(reported).toEqual(expected);
});

test('the book answers without a search', async () => {
	const engine = start();
	expect(await engine.score(gameOf([]))).toBe(1);
	expect(engine.nodeCount()).toBe(0);
});

test('a cancelled search rejects, stops working, and spoils no later answer', async () => {
	const engine = start({book: false});
	const {outcome, cancel} = await startLongSearch(engine);
	cancel();
	expect((await outcome).name).toBe('AbortError');

	// A search that was still running would add its nodes to these, which need none.
	await engine.score(gameOf(quickWin));
	const nodes = engine.nodeCount();
	for (let nth = 0; nth < 20; nth++) await engine.score(gameOf(quickWin));
	expect(engine.nodeCount()).toBe(nodes);

	const moves = parseMoves('44444123');
	expect(await engine.score(gameOf(moves))).toBe(await start().score(gameOf(moves)));
}, 30_000);

test('a request that is already cancelled is refused', async () => {
	await expect(start().score(gameOf([]), {signal: AbortSignal.abort()})).rejects.toThrow(/abort/);
});

test('a long search holds up neither a move nor a score, and changes neither', async () => {
	const engine = start({book: false});
	const {outcome, cancel} = await startLongSearch(engine);
	const moves = quietGame(13, createRandom(2));
	const request = {level: 'perfect', seed: 3};
	const [column, scores] = await Promise.all([
		engine.chooseMove(gameOf(moves), request),
		engine.scoreColumns(gameOf(moves)),
	]);
	cancel();
	expect((await outcome).name).toBe('AbortError');
	expect(column).toBe(finish(chooseMove(openSolvers(directory), gameOf(moves), request)));
	expect(scores).toEqual(await start().scoreColumns(gameOf(moves)));
}, 30_000);

test.each([
	['throws', 'throw new Error("no luck")', /The engine stopped: no luck/],
	['exits', 'process.exit(7)', /The engine stopped: .* code 7/],
])(
	'when the worker %s, its callers hear, and the next gets a new one',
	async (_, code, message) => {
		const folder = mkdtempSync(join(tmpdir(), 'connect-four-'));
		onTestFinished(() => rmSync(folder, {recursive: true}));
		const engine = start({directory: pathToFileURL(`${folder}/`)});

		// Written only now, which shows that no worker starts before it is needed.
		writeFileSync(join(folder, 'worker.mjs'), code);
		const asked = [engine.score(gameOf(quickWin)), engine.scoreColumns(gameOf(quickWin))];
		await Promise.all(asked.map(answer => expect(answer).rejects.toThrow(message)));

		cpSync(directory, folder, {recursive: true});
		expect(await engine.score(gameOf(quickWin))).toBe(18);
	},
);

test('closing rejects what is open and what comes later', async () => {
	const engine = start({book: false});
	const {outcome} = await startLongSearch(engine);
	await engine.close();
	expect((await outcome).message).toBe('The engine is closed.');
	await expect(engine.score(gameOf(quickWin))).rejects.toThrow('The engine is closed.');
}, 30_000);

test('the worker keeps a process alive while it thinks, and no longer', () => {
	const script = `
		import {createWorkerEngine} from '${new URL('../../../source/engine/worker/worker-engine.ts', import.meta.url)}';
		const engine = createWorkerEngine({directory: new URL('${directory}')});
		const score = moves => engine.score({rules: {columns: 7, rows: 6, connect: 4}, moves});
		console.log(await score([0, 1, 0, 1, 0, 1]), await score([3, 3, 2, 2, 4]));`;
	const args = ['--import', 'tsx', '--input-type', 'module', '--eval', script];
	const {status, stdout} = spawnSync(process.execPath, args, {
		encoding: 'utf8',
		timeout: 20_000,
		env: {...process.env, FORCE_COLOR: '0'},
	});
	expect({status, stdout}).toEqual({status: 0, stdout: '18 -18\n'});
}, 30_000);
