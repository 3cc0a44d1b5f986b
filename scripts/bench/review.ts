// How long a whole review with its reasons takes, from a cold start, over seeded games between mixed levels.
import {parseArgs} from 'node:util';
import {reviewGame} from '../../source/coach/review.js';
import {abilitiesOf} from '../../source/engine/abilities.js';
import {createRandom, pick} from '../../source/engine/levels/random.js';
import {levelPlayer, playOut} from '../tournament/players.js';
import {boardOptions, rulesOf} from './board-option.js';
import {prepareEngines, printMachine, printTimes, timed} from './harness.js';

const {values} = parseArgs({
	options: {
		...boardOptions,
		games: {type: 'string', default: '100'},
		seed: {type: 'string', default: '1'},
	},
});
const rules = rulesOf(values);
const {levels} = abilitiesOf(rules);
const random = createRandom(Number(values.seed));
const startEngine = await prepareEngines();
const players = startEngine();
const times: number[] = [];
const processorTimes: number[] = [];

for (let seed = 0; seed < Number(values.games); seed++) {
	const red = levelPlayer(players, pick(levels, random), seed);
	const yellow = levelPlayer(players, pick(levels, random), seed);
	const game = await playOut(red, yellow, [], rules);

	const reviewer = startEngine();
	const before = process.cpuUsage();
	times.push((await timed(() => reviewGame(reviewer, {game}))).ms);
	const {user, system} = process.cpuUsage(before);
	processorTimes.push((user + system) / 1000);
	await reviewer.close();
}

printMachine();
printTimes('work', [
	['a whole review', times],
	['its processor time, on all threads', processorTimes],
]);
