// How long a whole review takes, from a cold start, over seeded games between mixed levels.
import {parseArgs} from 'node:util';
import {scoreGame} from '../../source/coach/judge.js';
import {createRandom, pick} from '../../source/engine/levels/random.js';
import {levelNames} from '../../source/rules/players.js';
import {levelPlayer, playOut} from '../tournament/players.js';
import {prepareEngines, printMachine, printTimes, timed} from './harness.js';

const {values} = parseArgs({
	options: {games: {type: 'string', default: '100'}, seed: {type: 'string', default: '1'}},
});
const random = createRandom(Number(values.seed));
const startEngine = await prepareEngines();
const players = startEngine();
const times: number[] = [];

for (let seed = 0; seed < Number(values.games); seed++) {
	const red = levelPlayer(players, pick(levelNames, random), seed);
	const yellow = levelPlayer(players, pick(levelNames, random), seed);
	const game = await playOut(red, yellow);

	const reviewer = startEngine();
	times.push((await timed(() => scoreGame(reviewer, game, {}))).ms);
	await reviewer.close();
}

printMachine();
printTimes('work', [['a whole review', times]]);
