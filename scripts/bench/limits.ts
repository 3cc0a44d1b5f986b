// How long the searches that are limited in nodes take, alone and while guests play master or think on, and
// how much memory the engine has taken by the end.

import {setMaxListeners} from 'node:events';
import {setTimeout} from 'node:timers/promises';
import {parseArgs} from 'node:util';
import type {Assessments, Effort} from '../../source/engine/engine.js';
import {createRandom} from '../../source/engine/levels/random.js';
import {type Game, gameOf, rewind} from '../../source/rules/game.js';
import {type LevelName, levelNames} from '../../source/rules/players.js';
import {levelPlayer, playOut} from '../tournament/players.js';
import {boardOptions, rulesOf} from './board-option.js';
import {prepareEngines, printMachine, printTimes, timed} from './harness.js';
import {randomGame} from './random-game.js';
import {percentile} from './statistics.js';

const {values} = parseArgs({
	options: {
		...boardOptions,
		board: {type: 'string', default: '9x9'},
		masters: {type: 'string', default: '20'},
		seed: {type: 'string', default: '1'},
	},
});
const rules = rulesOf(values);
const seed = Number(values.seed);
const startEngine = await prepareEngines();
const times = new Map<string, number[]>();

/** Hints and moves are timed on every so many positions of the game. */
const stride: number = 6;

function note(what: string, ms: number): void {
	times.set(what, [...(times.get(what) ?? []), ms]);
}

async function assess(what: string, game: Game, effort: Effort): Promise<Assessments> {
	const started = performance.now();
	const seen = new Set<number>();
	let firstMs = 0;
	const onAssessment = (column: number): void => {
		if (!seen.has(column)) firstMs = performance.now() - started;
		seen.add(column);
	};

	const assessments = await engine.assessColumns(game, {effort, onAssessment});
	if (effort === 'full') note(`${what}: something for every column`, firstMs);
	note(`${what}: settled`, performance.now() - started);
	return assessments;
}

async function timeMove(what: string, game: Game, level: LevelName): Promise<void> {
	note(what, (await timed(() => engine.chooseMove(game, {level, seed}))).ms);
}

function printProofs(what: string, answers: readonly (readonly [Game, Assessments])[]): void {
	const guessed = answers.filter(([, all]) =>
		all.some(each => each !== null && typeof each !== 'number'),
	);
	const sights = answers.flatMap(([, all]) =>
		all.flatMap(each => (each && typeof each === 'object' ? [each.sight] : [])),
	);
	const lastGuess = Math.max(...guessed.map(([{moves}]) => moves.length));
	console.log(
		`${what}: the last guess is at ${lastGuess} discs, and the median sight is ${percentile(sights, 0.5)}.`,
	);
}

globalThis.gc?.();
const residentBefore = process.memoryUsage.rss();
const engine = startEngine();
await assess('the first hint, with the start of the worker', gameOf([], {rules}), 'full');

// The longest of a few games makes the dearest review.
let game = gameOf([], {rules});
for (let nth = 0; nth < 10; nth++) {
	const player = levelPlayer(engine, 'strong', seed + nth);
	const played = await playOut(player, player, [], rules);
	if (played.moves.length > game.moves.length) game = played;
}

const positions = game.moves.map((_, discs) => rewind(game, discs));
const sampled = positions.filter((_, discs) => discs % stride === 0);
const [review, hints]: [[Game, Assessments][], [Game, Assessments][]] = [[], []];
const reviewing = await timed(async () => {
	for (const position of positions.toReversed())
		review.push([position, await assess('a quick assessment', position, 'quick')]);
});
note(`all ${positions.length} plies, quickly`, reviewing.ms);
for (const position of sampled) {
	hints.push([position, await assess('a hint', position, 'full')]);
	for (const level of ['expert', 'master'] as const)
		await timeMove(`${level}'s move`, position, level);
}

// Each guest asks again as soon as it has an answer.
const leaving = new AbortController();
setMaxListeners(0, leaving.signal);
const guests = Array.from({length: Number(values.masters)}, async (_, guest) => {
	const opening = gameOf(randomGame(4, createRandom(guest), rules), {rules});
	for (;;) await engine.chooseMove(opening, {level: 'master', seed, signal: leaving.signal});
}).map(playing => playing.catch(() => {}));
for (const position of sampled.slice(0, 5)) {
	await timeMove(`beginner's move among ${guests.length} masters`, position, 'beginner');
	await assess(`a hint among ${guests.length} masters`, position, 'full');
}

leaving.abort();

const looking = new AbortController();
setMaxListeners(0, looking.signal);
const thinkers = Array.from({length: Number(values.masters)}, (_, guest) => {
	const opening = gameOf(randomGame(4, createRandom(guest), rules), {rules});
	return engine.assessColumns(opening, {effort: 'longest', signal: looking.signal}).catch(() => {});
});
await setTimeout(5000);
for (const position of sampled.slice(0, 5)) {
	await timeMove(`beginner's move among ${thinkers.length} who think on`, position, 'beginner');
	await assess(`a hint among ${thinkers.length} who think on`, position, 'full');
}

looking.abort();

// Fill every table that there is.
for (const level of levelNames) await engine.chooseMove(gameOf([3, 3]), {level, seed});
await engine.score({rules: {columns: 6, rows: 6, connect: 4}, moves: [2]});
globalThis.gc?.();
const residentMb = (process.memoryUsage.rss() - residentBefore) / 2 ** 20;

printMachine();
printTimes('what', times);
printProofs('Quick assessments', review);
printProofs('Hints', hints);
console.log(`The engine added ${residentMb.toFixed(0)} MB to the resident memory.`);
