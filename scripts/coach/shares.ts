// The share of each kind of reason among decisive mistakes, in seeded games between neighbouring levels.
import {parseArgs} from 'node:util';
import {reviewMove} from '../../source/coach/review.js';
import type {ProvingEngine} from '../../source/engine/prover.js';
import {type Game, moverOf, rewind} from '../../source/rules/game.js';
import {prepareEngines, printTable} from '../bench/harness.js';
import {neighbourGames} from './games.js';

const {values} = parseArgs({
	options: {games: {type: 'string', default: '300'}, seed: {type: 'string', default: '1'}},
});

/** The kind of the loser's last mistake or, in a draw, of the last of all. */
async function decisiveKind(engine: ProvingEngine, game: Game): Promise<string | undefined> {
	for (const [index, column] of [...game.moves.entries()].reverse()) {
		if (moverOf(game, index) === game.outcome) continue;
		const {mistake, reason} = await reviewMove(engine, rewind(game, index), column);
		if (mistake) return reason?.kind;
	}

	return undefined;
}

const engine = (await prepareEngines())();
const kinds: string[] = [];
for await (const game of neighbourGames(engine, Number(values.games), Number(values.seed))) {
	const kind = await decisiveKind(engine, game);
	if (kind) kinds.push(kind);
}

await engine.close();

function row(name: string, test: (kind: string) => boolean): [string, number, string] {
	const amount = kinds.filter(test).length;
	return [name, amount, `${((100 * amount) / kinds.length).toFixed(1)}%`];
}

console.log(`${values.games} games had ${kinds.length} decisive mistakes.\n`);
const rows = [...new Set(kinds)].map(name => row(name, kind => kind === name));
printTable(
	['kind', 'count', 'share'],
	[...rows.sort((a, b) => b[1] - a[1]), row('all but deep', kind => kind !== 'deep')],
);
