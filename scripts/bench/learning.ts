// How soon a puzzle or training is on the screen, beside the game's own first frame, with 10,000 past games.
import {mkdirSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {createRandom, pick} from '../../source/engine/levels/random.js';
import {freshSnapshot} from '../../source/match/match.js';
import {type Game, gameOf, moverOf, newGame} from '../../source/rules/game.js';
import type {LevelName} from '../../source/rules/players.js';
import {formatGameFile} from '../../source/storage/game-file.js';
import {stampOf} from '../../source/storage/game-folder.js';
import {createHome} from '../harness/home.js';
import {startPty} from '../harness/pty.js';
import {prepareEngines, printMachine, printTimes, timed} from './harness.js';

const pastGames: number = 10_000;
const rounds: number = 30;

/** The first of each pair stands in for the person. */
const pairings: readonly (readonly [LevelName, LevelName])[] = [
	['beginner', 'casual'],
	['casual', 'club'],
	['club', 'strong'],
];

const engine = (await prepareEngines())();
const home = createHome();

async function playGame(seed: number): Promise<Game> {
	const [red, yellow] = pairings[seed % pairings.length] ?? ['club', 'club'];
	let game: Game = newGame();
	while (game.outcome === 'open') {
		const level = {red, yellow}[moverOf(game)];
		game = gameOf([...game.moves, await engine.chooseMove(game, {level, seed})]);
	}

	return game;
}

function plant(game: Game, hour: number): void {
	const playedAt = new Date(Date.UTC(2020, 0, 1, hour));
	const id = `${stampOf(playedAt)}-bench.json`;
	const past = {...freshSnapshot({red: 'human', yellow: 'club'}), game, id, playedAt};
	writeFileSync(join(home.data, 'past', id), formatGameFile(past));
}

async function untilBoard(args: readonly string[]): Promise<number> {
	const {value: game, ms} = await timed(async () => {
		const started = startPty(args, {home});
		await started.waitFor(/to move|Today you have/);
		return started;
	});
	await game.close();
	rmSync(join(home.data, 'progress.json'), {force: true});
	return ms;
}

try {
	const games: Game[] = [];
	for (let seed = 0; seed < rounds; seed++) games.push(await playGame(seed));
	await engine.close();
	mkdirSync(join(home.data, 'past'), {recursive: true});
	const random = createRandom(1);
	for (let hour = 0; hour < pastGames; hour++) plant(pick(games, random), hour);

	const times = new Map(
		['--new', 'puzzle', 'puzzle --mine', 'train'].map(line => [line, [] as number[]]),
	);
	for (const [round, game] of games.entries()) {
		// Each round has a different newest game.
		plant(game, pastGames + round);
		for (const [line, values] of times) values.push(await untilBoard(line.split(' ')));
	}

	printMachine();
	printTimes('start to first board', times);
} finally {
	home.remove();
}
