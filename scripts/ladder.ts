// Writes source/study/ladder/positions.json. docs/maintainers/course-making.md says how they are chosen.

import {writeFileSync} from 'node:fs';
import {afterMoves, keepersOf} from '../source/coach/best-line.js';
import {positionId} from '../source/course/course.js';
import {bestColumns} from '../source/engine/assessments.js';
import {createRandom, pick} from '../source/engine/levels/random.js';
import {bestScore, forecastOf} from '../source/engine/scores.js';
import {formatMoves} from '../source/notation/moves.js';
import {cellCountOf} from '../source/rules/board.js';
import {type Game, legalColumns, newGame} from '../source/rules/game.js';
import {colours} from '../source/rules/players.js';
import {standardRules} from '../source/rules/rules.js';
import {readyThreats} from '../source/rules/threats.js';
import {wonRungs} from '../source/study/ladder/rungs.js';
import {engine} from './harness/engine.js';

const perColour: number = 20;

/** The win must need this share of the moves that are left, so that it is a game and not a puzzle. */
const leastLength: number = 0.65;

const found = new Map(
	wonRungs.flatMap(rung =>
		[0, 1].map(more => [cellCountOf(standardRules) - rung + more, new Map<string, string>()]),
	),
);

async function consider(game: Game): Promise<void> {
	const discs = game.moves.length;
	const kept = found.get(discs);
	const isUrgent = colours.some(colour => readyThreats(game, colour).length > 0);
	if (!kept || kept.size === perColour || isUrgent) return;
	const scores = await engine.scoreColumns(game);
	const {verdict, moves} = forecastOf(bestScore(scores), game);
	const isLong = moves >= (leastLength * (cellCountOf(standardRules) - discs)) / 2;
	const canGoWrong = keepersOf(scores).length < legalColumns(game).length;
	if (verdict === 'win' && isLong && canGoWrong)
		kept.set(positionId(game.moves), formatMoves(game.moves));
}

/** A loose opening between club players, and then best play. */
async function playGame(seed: number): Promise<void> {
	const random = createRandom(seed);
	const looseMoves = pick([4, 5, 8, 11, 14], random);
	for (let game = newGame(); game.outcome === 'open'; ) {
		await consider(game);
		const column =
			game.moves.length < looseMoves
				? await engine.chooseMove(game, {level: 'club', seed})
				: pick(bestColumns(await engine.scoreColumns(game)), random);
		game = afterMoves(game, [column]);
	}
}

for (let seed = 0; [...found.values()].some(({size}) => size < perColour); seed++)
	await playGame(seed);
const positions = [...found.values()].flatMap(kept => [...kept.values()]);
const file = new URL('../source/study/ladder/positions.json', import.meta.url);
writeFileSync(file, `${JSON.stringify(positions, undefined, '\t')}\n`);
console.log(`Wrote ${positions.length} positions.`);
