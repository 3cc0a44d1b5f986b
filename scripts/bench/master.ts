// Plays master against Fairy-Stockfish at equal time. Each opening is played with both colours.
import {parseArgs} from 'node:util';
import {chooseMasterfully} from '../../source/engine/levels/choose-move.js';
import {masterNodes} from '../../source/engine/levels/master.js';
import {createRandom} from '../../source/engine/levels/random.js';
import {finish} from '../../source/engine/search.js';
import {openSolvers} from '../../source/engine/solvers.js';
import {formatRules} from '../../source/notation/rules-name.js';
import {newGame} from '../../source/rules/game.js';
import {type Contestant, playOut} from '../tournament/players.js';
import {boardOptions, rulesOf} from './board-option.js';
import {startFairyStockfish} from './fairy-stockfish.js';
import {directory, prepareEngines, printMachine, printTable, timed} from './harness.js';
import {randomGame} from './random-game.js';
import {percentile, sum} from './statistics.js';

const usage: string =
	'Usage: npm run bench master -- PEER [--board CxR] [--games N] [--nodes N] [--seed N]';

const {values, positionals} = parseArgs({
	allowPositionals: true,
	options: {
		...boardOptions,
		games: {type: 'string', default: '100'},
		nodes: {type: 'string', default: String(masterNodes)},
		seed: {type: 'string', default: '1'},
	},
});
if (positionals[0] === undefined) throw new Error(usage);
const rules = rulesOf(values);
const nodes = Number(values.nodes);
const openings = createRandom(Number(values.seed));
const lots = createRandom(Number(values.seed), 1);

await prepareEngines();
const solvers = openSolvers(directory, {book: false});
const peer = await startFairyStockfish(positionals[0], rules);
const times = {master: [] as number[], peer: [] as number[], full: [] as number[]};
const depths: number[] = [];

const master: Contestant = async game => {
	const before = solvers.nodeCount();
	const {value, ms} = await timed(async () =>
		finish(chooseMasterfully(solvers, game, lots, nodes)),
	);
	times.master.push(ms);
	if (solvers.nodeCount() - before >= nodes) times.full.push(ms);
	return value;
};

/** It always gets as long as master has lately taken over a move that needed all its nodes. */
const opponent: Contestant = async game => {
	await peer.checkRules(game);
	const recent = times.full.slice(-10);
	const {value, ms} = await timed(() => peer.chooseMove(game, sum(recent) / recent.length));
	times.peer.push(ms);
	depths.push(value.depth);
	return value.column;
};

// This gives the peer its first time limit.
await master(newGame({rules}));

const results = {won: 0, drawn: 0, lost: 0};
for (let pair = 0; pair < Number(values.games) / 2; pair++) {
	const opening = randomGame(2 + (pair % 3), openings, rules);
	for (const colour of ['red', 'yellow']) {
		await peer.startGame();
		const [red, yellow] = colour === 'red' ? [master, opponent] : [opponent, master];
		const game = await playOut(red, yellow, opening, rules);
		await peer.checkRules(game);
		if (game.outcome === 'draw') results.drawn++;
		else results[game.outcome === colour ? 'won' : 'lost']++;
	}
}

peer.close();
const score = (100 * (results.won + results.drawn / 2)) / sum(Object.values(results));
const mean = (list: readonly number[]): string => `${(sum(list) / list.length).toFixed(0)} ms`;
printMachine();
printTable(
	[
		'board',
		'won',
		'drawn',
		'lost',
		'score',
		'a full move',
		"master's mean",
		"peer's mean",
		"peer's median depth",
	],
	[
		[
			formatRules(rules),
			...Object.values(results),
			`${score.toFixed(1)}%`,
			mean(times.full),
			mean(times.master),
			mean(times.peer),
			percentile(depths, 0.5),
		],
	],
);
