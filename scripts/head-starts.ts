// Writes source/match/head-starts.json: for every board, a few openings that the starter is proved to win.
import {writeFileSync} from 'node:fs';
import {bestAssessment, isGuess, provedVerdict} from '../source/engine/assessments.js';
import {createRandom, pickWeighted, type Random} from '../source/engine/levels/random.js';
import {forecastOf} from '../source/engine/scores.js';
import {formatMoves} from '../source/notation/moves.js';
import {formatRules} from '../source/notation/rules-name.js';
import {type Game, gameOf, legalColumns, newGame} from '../source/rules/game.js';
import {
	checkRules,
	connectRange,
	type Range,
	type Rules,
	sideRange,
} from '../source/rules/rules.js';
import {engine} from './harness/engine.js';

type Candidate = {readonly game: Game; readonly turns: number; readonly share: number};

const perBoard: number = 6;
const tries: number = 24;
const mostPairs: number = 5;
/** A quicker win would be over before it was a game. */
const leastTurns: number = 3;

/** The starter's discs go near the middle, and the other's near the sides. */
function drawOpening(rules: Rules, pairs: number, random: Random): Game {
	let game = newGame({rules});
	while (game.moves.length < 2 * pairs && game.outcome === 'open') {
		const sign = game.moves.length % 2 === 0 ? -1 : 1;
		const weightOf = (column: number): number =>
			2.5 ** (sign * Math.abs(column - (rules.columns - 1) / 2));
		game = gameOf([...game.moves, pickWeighted(legalColumns(game), weightOf, random)], game);
	}

	return game;
}

async function judge(game: Game): Promise<Candidate | undefined> {
	const scores = await engine.assessColumns(game, {effort: 'quick'});
	const best = bestAssessment(scores);
	if (isGuess(best) || best <= 0) return undefined;
	const {length: wins} = scores.filter(score => score !== null && provedVerdict(score) === 'win');
	return {game, turns: forecastOf(best, game).moves, share: wins / legalColumns(game).length};
}

/** The longest games up to `leastTurns`, and then those in which the most columns win. */
async function headStartsFor(rules: Rules): Promise<string> {
	const random = createRandom(rules.columns, rules.rows, rules.connect);
	const found = new Map<string, Candidate | undefined>();
	const proved = (): Candidate[] => [...found.values()].filter(each => each !== undefined);
	const isEnough = (): boolean =>
		proved().filter(({turns}) => turns >= leastTurns).length >= perBoard;
	for (let round = 0; round < mostPairs || proved().length === 0; round++) {
		const pairs = 1 + (round % mostPairs);
		// One pair is no head start, but for three in a row.
		if (pairs < rules.connect - 2 || isEnough()) continue;
		for (let tried = 0; tried < tries; tried++) {
			const game = drawOpening(rules, pairs, random);
			if (game.outcome === 'open' && !found.has(`${game.cells}`))
				found.set(`${game.cells}`, await judge(game));
		}
	}

	const length = ({turns}: Candidate): number => Math.min(turns, leastTurns);
	const ranked = proved().sort(
		(a, b) => length(b) - length(a) || b.share - a.share || a.turns - b.turns,
	);
	const longest = ranked.filter(each => length(each) === length(ranked[0] ?? each));
	return longest
		.slice(0, perBoard)
		.map(({game}) => formatMoves(game.moves))
		.join(' ');
}

const within = ({least, most}: Range): number[] =>
	Array.from({length: most - least + 1}, (_, step) => least + step);
const boards = within(connectRange)
	.flatMap(connect =>
		within(sideRange).flatMap(columns => within(sideRange).map(rows => ({columns, rows, connect}))),
	)
	.filter(rules => checkRules(rules).ok);
const table: Record<string, string> = {};
for (const rules of boards) table[formatRules(rules)] = await headStartsFor(rules);
writeFileSync(
	new URL('../source/match/head-starts.json', import.meta.url),
	`${JSON.stringify(table, undefined, '\t')}\n`,
);
console.log(`Wrote head starts for ${boards.length} boards.`);
