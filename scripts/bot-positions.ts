// Writes source/bots/positions.json, which `grade` asks on the usual board.
import {writeFileSync} from 'node:fs';
import {drawPositions} from '../source/bots/positions.js';
import {formatMoves} from '../source/notation/moves.js';
import {standardRules} from '../source/rules/rules.js';
import {engine} from './harness/engine.js';

const drawn = await drawPositions(engine, standardRules, {
	perPhase: 333,
	mostGames: Infinity,
	seed: 1,
});
const rows = drawn.map(({game, scores}) =>
	[formatMoves(game.moves), ...scores.map(score => score ?? '-')].join(' '),
);
const file = new URL('../source/bots/positions.json', import.meta.url);
writeFileSync(file, `${JSON.stringify(rows, undefined, '\t')}\n`);
console.log(`Wrote ${rows.length} positions.`);
