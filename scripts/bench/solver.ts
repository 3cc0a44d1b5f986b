// Times `connect-four solve --no-book` and any peer on the same positions, each as a whole process.
import {spawnSync} from 'node:child_process';
import {existsSync, readFileSync, writeFileSync} from 'node:fs';
import {fileURLToPath} from 'node:url';
import {parseArgs} from 'node:util';
import {createRandom} from '../../source/engine/levels/random.js';
import {formatMoves} from '../../source/notation/moves.js';
import {formatSize} from '../../source/notation/rules-name.js';
import type {Moves} from '../../source/rules/game.js';
import type {Rules} from '../../source/rules/rules.js';
import {messageOf} from '../../source/text/message.js';
import {boardOptions, rulesOf} from './board-option.js';
import {printMachine, printTable} from './harness.js';
import {randomGame} from './random-game.js';

const usage: string = `Usage:
  npm run bench solver -- FILE [PEER] [--lines FIRST-LAST]
  npm run bench solver -- --random COUNT [PEER] [--seed N] [--discs LEAST-MOST] [--peer-seconds LEAST-MOST]
Both take --board CxR and --connect N; PEER must have been built for that board. --save FILE keeps
the positions. --threads N gives connect-four more than its one thread.
FILE has a game on each line, with or without its score. PEER reads games and prints MOVES SCORE.`;

const command: string = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

type Case = {readonly moves: string; readonly score?: string | undefined};
type Run = {readonly seconds: number; readonly scores: readonly string[]; readonly stderr: string};

type Range = readonly [number, number];

function rangeOf(flag: string, text: string): Range {
	const [, least, most] = /^([\d.]+)-([\d.]+)$/.exec(text) ?? [];
	if (!(Number(least) <= Number(most))) throw new Error(`--${flag} takes a range, as in 1-20.`);
	return [Number(least), Number(most)];
}

function readCases(file: string, [first, last]: Range): Case[] {
	const lines = readFileSync(file, 'utf8').trimEnd().split(/\r?\n/);
	return lines.slice(Math.max(first - 1, 0), last).map(line => {
		const [moves = '', score] = line.split(' ');
		return {moves, score};
	});
}

function randomCases(
	count: number,
	draw: (nth: number) => Moves,
	isWanted: (found: Case) => boolean,
): Case[] {
	const cases: Case[] = [];
	for (let nth = 0; cases.length < count; nth++) {
		const found = {moves: formatMoves(draw(nth))};
		if (!cases.some(({moves}) => moves === found.moves) && isWanted(found)) cases.push(found);
	}

	return cases;
}

/** Whether the peer takes so long over a position, beyond the time that it takes to start. */
function takesPeer(peer: string, [least, most]: Range): (found: Case) => boolean {
	const start = Math.min(...[1, 2, 3].map(() => run(peer, [], []).seconds));
	return ({moves}) => {
		const started = performance.now();
		const {status} = spawnSync(peer, {
			input: `${moves}\n`,
			timeout: Math.ceil(1000 * (start + most)),
		});
		return status === 0 && (performance.now() - started) / 1000 - start >= least;
	};
}

function run(program: string, args: readonly string[], cases: readonly Case[]): Run {
	const input = cases.map(({moves}) => `${moves}\n`).join('');
	const started = performance.now();
	const child = spawnSync(program, args, {input, encoding: 'utf8', maxBuffer: Infinity});
	const seconds = (performance.now() - started) / 1000;
	if (child.error) throw new Error(`Cannot run ${program}: ${child.error.message}`);
	if (child.status !== 0) throw new Error(`${program} failed: ${child.stderr.split('\n')[0]}`);
	const lines = child.stdout.trimEnd().split(/\r?\n/);
	return {seconds, scores: lines.map(line => line.split(' ')[1] ?? ''), stderr: child.stderr};
}

/** A position that comes without a score is judged by ours. */
function compare(
	cases: readonly Case[],
	rules: Rules,
	peer: string | undefined,
	threads: string,
): void {
	const board = ['--board', formatSize(rules), '--connect', String(rules.connect)];
	const ours = run(
		process.execPath,
		[command, 'solve', '--no-book', '--stats', '--threads', threads, ...board],
		cases,
	);
	const theirs = peer === undefined ? undefined : run(peer, [], cases);

	const rowOf = (name: string, {seconds, scores, stderr}: Run): unknown[] => {
		const wrong = cases.filter(
			({score}, nth) => scores[nth] !== (score ?? ours.scores[nth]),
		).length;
		if (wrong > 0) process.exitCode = 1;
		return [
			name,
			cases.length,
			wrong,
			`${seconds.toFixed(2)} s`,
			/(\d+) nodes?/.exec(stderr)?.[1] ?? '-',
		];
	};

	printMachine();
	printTable(
		['solver', 'positions', 'disagreements', 'time', 'nodes'],
		[rowOf('connect-four', ours), ...(theirs ? [rowOf('peer', theirs)] : [])],
	);
	if (theirs)
		console.log(`The peer took ${(theirs.seconds / ours.seconds).toFixed(1)} times as long.`);
}

function main(): void {
	const {values, positionals} = parseArgs({
		allowPositionals: true,
		options: {
			...boardOptions,
			lines: {type: 'string', default: '1-1000000'},
			// On 7×6, the first positions that the book does not answer.
			discs: {type: 'string', default: '9-11'},
			'peer-seconds': {type: 'string'},
			save: {type: 'string'},
			threads: {type: 'string', default: '1'},
			random: {type: 'string'},
			seed: {type: 'string', default: '1'},
		},
	});
	const file = values.random === undefined ? positionals.shift() : undefined;
	if (file === undefined && values.random === undefined) throw new Error(usage);
	if (!existsSync(command)) throw new Error('There is no build yet: run npm run build.');

	const [peer] = positionals;
	const rules = rulesOf(values);
	const random = createRandom(Number(values.seed));
	const [fewest, most] = rangeOf('discs', values.discs);
	const draw = (nth: number): Moves =>
		randomGame(fewest + (nth % (most - fewest + 1)), random, rules);
	const seconds = values['peer-seconds'];
	const isWanted = peer && seconds ? takesPeer(peer, rangeOf('peer-seconds', seconds)) : () => true;
	const cases =
		file === undefined
			? randomCases(Number(values.random), draw, isWanted)
			: readCases(file, rangeOf('lines', values.lines));
	if (values.save) writeFileSync(values.save, cases.map(({moves}) => `${moves}\n`).join(''));
	if (cases.length === 0) throw new Error('There are no positions to solve.');
	compare(cases, rules, peer, values.threads);
}

try {
	main();
} catch (error) {
	console.error(messageOf(error));
	process.exitCode = 1;
}
