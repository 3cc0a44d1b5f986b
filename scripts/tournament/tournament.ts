// Plays each level against the one below, prints the tables of docs/maintainers/figures.md, and fails if the
// levels are not spaced as they should be. On a board other than 7×6, they need only be in order.
import {parseArgs} from 'node:util';
import {abilitiesOf} from '../../source/engine/abilities.js';
import {formatMoves} from '../../source/notation/moves.js';
import type {Game} from '../../source/rules/game.js';
import {type LevelName, levelNames} from '../../source/rules/players.js';
import {areSameRules, standardRules} from '../../source/rules/rules.js';
import {boardOptions, rulesOf} from '../bench/board-option.js';
import {prepareEngines, printMachine, printTable, printTimes, timed} from '../bench/harness.js';
import {percentile} from '../bench/statistics.js';
import {type Contestant, levelPlayer, playOut, referencePlayer} from './players.js';

type Entrant = LevelName | 'reference';
type Pairing = {
	readonly level: LevelName;
	readonly against: Entrant;
	readonly goal: [number, number];
};

const pairings: readonly Pairing[] = [
	{level: 'beginner', against: 'reference', goal: [30, 50]},
	{level: 'casual', against: 'beginner', goal: [65, 90]},
	{level: 'club', against: 'casual', goal: [65, 90]},
	{level: 'strong', against: 'club', goal: [65, 90]},
	{level: 'expert', against: 'strong', goal: [65, 90]},
	{level: 'master', against: 'expert', goal: [60, 100]},
	{level: 'perfect', against: 'expert', goal: [60, 100]},
];

const thinkingLimits: Partial<Record<LevelName, number>> = {
	beginner: 200,
	casual: 200,
	club: 200,
	master: 1500,
};

const {values} = parseArgs({
	options: {
		...boardOptions,
		games: {type: 'string', default: '200'},
		levels: {type: 'string'},
		seed: {type: 'string', default: '1'},
	},
});
const rules = rulesOf(values);
const isStandard = areSameRules(rules, standardRules);
const entered = abilitiesOf(rules).levels.filter(
	level => values.levels?.split(',').includes(level) ?? true,
);
const engine = (await prepareEngines())();
const thinkingTimes = new Map(levelNames.map((level): [LevelName, number[]] => [level, []]));
const misses: string[] = [];
let nextSeed = Number(values.seed) * 1_000_000;

function enter(entrant: Entrant): Contestant {
	if (entrant === 'reference') return referencePlayer(nextSeed++);
	const player = levelPlayer(engine, entrant, nextSeed++);
	return async game => {
		const {value, ms} = await timed(() => player(game));
		thinkingTimes.get(entrant)?.push(ms);
		return value;
	};
}

async function playGames(red: Entrant, yellow: Entrant, count: number): Promise<Game[]> {
	const games: Game[] = [];
	while (games.length < count) games.push(await playOut(enter(red), enter(yellow), [], rules));
	return games;
}

function reportPerfectStarts(games: readonly Game[]): void {
	const won = games.filter(({outcome}) => outcome === 'red').length;
	const longest = Math.max(...games.map(({moves}) => moves.length));
	console.log(
		`Perfect won ${won} of the ${games.length} games it started, within ${longest} discs.\n`,
	);
	if (won < games.length) misses.push('perfect did not win every game that it started');
}

async function playPairing({level, against, goal}: Pairing): Promise<unknown[]> {
	const started: Game[] = [];
	const results = {won: 0, drawn: 0, lost: 0};
	for (let nth = 0; nth < Number(values.games); nth++) {
		const starts = nth % 2 === 0;
		const [own, other] = [enter(level), enter(against)];
		const game = await (starts ? playOut(own, other, [], rules) : playOut(other, own, [], rules));
		if (starts) started.push(game);
		if (game.outcome === 'draw') results.drawn++;
		else results[(game.outcome === 'red') === starts ? 'won' : 'lost']++;
	}

	if (level === 'perfect' && isStandard) reportPerfectStarts(started);
	const score = (100 * (results.won + results.drawn / 2)) / Number(values.games);
	// On other boards the levels need only keep their order.
	const [least, most] = isStandard ? goal : [against === 'reference' ? 0 : 50, 100];
	if (score < least || score > most) misses.push(`${level} is not within ${least}-${most}%`);
	return [level, against, results.won, results.drawn, results.lost, `${score.toFixed(1)}%`];
}

printMachine();
const rows: unknown[][] = [];
for (const pairing of pairings.filter(({level}) => entered.includes(level)))
	rows.push(await playPairing(pairing));
printTable(['level', 'against', 'won', 'drawn', 'lost', 'score'], rows);

const casualGames = await playGames('casual', 'casual', 100);
const different = new Set(casualGames.map(({moves}) => formatMoves(moves))).size;
console.log(`${different} of 100 games between two casual players differ.\n`);
if (different < 90) misses.push('casual games are too much alike');

const thinkers = [...thinkingTimes].filter(([, times]) => times.length > 0);
printTimes('thinking', thinkers);
for (const [level, times] of thinkers) {
	const limitMs = thinkingLimits[level] ?? 1000;
	if (percentile(times, 0.99) > limitMs) misses.push(`${level} thinks for over ${limitMs} ms`);
}

for (const miss of misses) console.error(`Missed: ${miss}.`);
if (misses.length > 0) process.exitCode = 1;
