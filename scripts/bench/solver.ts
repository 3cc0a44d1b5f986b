// Times `connect-four solve --no-book` and any peer on the same positions, each as a whole process.
import {spawnSync} from 'node:child_process';
import {existsSync, readFileSync} from 'node:fs';
import {fileURLToPath} from 'node:url';
import {parseArgs} from 'node:util';
import {createRandom} from '../../source/engine/levels/random.js';
import {formatMoves} from '../../source/notation/moves.js';
import {messageOf} from '../../source/text/message.js';
import {printMachine, printTable} from './harness.js';
import {randomGame} from './random-game.js';

const usage: string = `Usage:
  npm run bench -- FILE [PEER] [--lines FIRST-LAST]
  npm run bench -- --random COUNT [PEER] [--seed N]
FILE has a game on each line, with or without its score. PEER reads games and prints MOVES SCORE.`;

const command: string = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

type Case = {readonly moves: string; readonly score?: string | undefined};
type Run = {readonly seconds: number; readonly scores: readonly string[]; readonly stderr: string};

function readCases(file: string, range: string | undefined): Case[] {
	const [, first = 1, last = Infinity] = /^([1-9]\d*)-(\d+)$/.exec(range ?? '') ?? [];
	if (range !== undefined && last === Infinity)
		throw new Error('--lines takes a range, as in 1-20.');
	const lines = readFileSync(file, 'utf8').trimEnd().split(/\r?\n/);
	return lines.slice(Number(first) - 1, Number(last)).map(line => {
		const [moves = '', score] = line.split(' ');
		return {moves, score};
	});
}

/** Positions of 9 to 11 discs: the first that the book does not answer. */
function randomCases(count: number, seed: number): Case[] {
	const random = createRandom(seed);
	return Array.from({length: count}, (_, nth) => ({
		moves: formatMoves(randomGame(9 + (nth % 3), random)),
	}));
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
function compare(cases: readonly Case[], peer: string | undefined): void {
	const ours = run(process.execPath, [command, 'solve', '--no-book', '--stats'], cases);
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
			lines: {type: 'string'},
			random: {type: 'string'},
			seed: {type: 'string', default: '1'},
		},
	});
	const file = values.random === undefined ? positionals.shift() : undefined;
	if (file === undefined && values.random === undefined) throw new Error(usage);
	if (!existsSync(command)) throw new Error('There is no build yet: run npm run build.');

	const cases =
		file === undefined
			? randomCases(Number(values.random), Number(values.seed))
			: readCases(file, values.lines);
	if (cases.length === 0) throw new Error('There are no positions to solve.');
	compare(cases, positionals[0]);
}

try {
	main();
} catch (error) {
	console.error(messageOf(error));
	process.exitCode = 1;
}
