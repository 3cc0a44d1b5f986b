// How long a player waits for a perfect move, and for all seven columns' scores, with the book;
// and how soon a cancelled search lets go of the worker.

import {setTimeout} from 'node:timers/promises';
import {parseArgs} from 'node:util';
import {createRandom} from '../../source/engine/levels/random.js';
import {gameOf} from '../../source/rules/game.js';
import {type Contestant, playOut} from '../tournament/players.js';
import {prepareEngines, printMachine, printTimes, timed} from './harness.js';
import {randomGame} from './random-game.js';

const {values} = parseArgs({
	options: {games: {type: 'string', default: '200'}, seed: {type: 'string', default: '1'}},
});
const random = createRandom(Number(values.seed));
const startEngine = await prepareEngines();
const moveTimes: number[] = [];
const columnTimes: number[] = [];

for (let seed = 0; seed < Number(values.games); seed++) {
	// Each game starts cold, and neither question warms the other's table.
	const [mover, scorer] = [startEngine(), startEngine()];
	const player: Contestant = async ({moves}) => {
		columnTimes.push((await timed(() => scorer.scoreColumns(gameOf(moves)))).ms);
		const {value, ms} = await timed(() =>
			mover.chooseMove(gameOf(moves), {level: 'perfect', seed}),
		);
		moveTimes.push(ms);
		return value;
	};

	await playOut(player, player, randomGame(2 + (seed % 7), random));
	await Promise.all([mover.close(), scorer.close()]);
}

// The worker answers a question that follows a cancellation only once the search has unwound.
const cancelTimes: number[] = [];
const engine = startEngine();
await engine.score(gameOf([]));
for (let nth = 0; nth < Number(values.games); nth++) {
	const controller = new AbortController();
	const search = engine.scoreColumns(gameOf(randomGame(8, random)), {signal: controller.signal});
	const wasCancelled = search.then(
		() => false,
		() => true,
	);
	await setTimeout(20);
	controller.abort();
	const {ms} = await timed(() => engine.score(gameOf([])));
	if (await wasCancelled) cancelTimes.push(ms);
}

printMachine();
printTimes('question', [
	['best move', moveTimes],
	['all seven columns', columnTimes],
	['cancelling', cancelTimes],
]);
