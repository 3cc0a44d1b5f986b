// Finds the boards on which every column of any position is soon solved, for engine/abilities.ts.
import {parseArgs} from 'node:util';
import {abilitiesOf} from '../../source/engine/abilities.js';
import {scoreColumns} from '../../source/engine/columns.js';
import {readKernelFiles} from '../../source/engine/general/kernel.js';
import {createSearches} from '../../source/engine/general/searches.js';
import {solvingOf} from '../../source/engine/general/solver.js';
import {createRandom} from '../../source/engine/levels/random.js';
import {gameOf} from '../../source/rules/game.js';
import {checkRules, connectRange, type Rules, sideRange} from '../../source/rules/rules.js';
import {directory, prepareEngines, printMachine, printTable} from './harness.js';
import {randomGame} from './random-game.js';

const {values} = parseArgs({options: {'most-nodes': {type: 'string', default: '5000000'}}});
const mostNodes = Number(values['most-nodes']);

/** The hardest positions are the earliest. */
const discCounts: readonly number[] = [0, 1, 1, 2, 2, 3, 4];

await prepareEngines();
const files = readKernelFiles(directory)();
const random = createRandom(1);

/** With an empty table. Infinity if it takes too many. */
function nodesToScore(rules: Rules, discs: number): number {
	const searches = createSearches(files, () => searches.nodeCount() > mostNodes);
	const game = gameOf(randomGame(discs, random, rules), {rules});
	return scoreColumns(solvingOf(searches, game), game).next().done
		? searches.nodeCount()
		: Infinity;
}

function hardest(rules: Rules): number {
	return discCounts.reduce(
		(most, discs) => (most < Infinity ? Math.max(most, nodesToScore(rules, discs)) : most),
		0,
	);
}

const within = ({least, most}: typeof sideRange): number[] =>
	Array.from({length: most - least + 1}, (_, nth) => least + nth);

printMachine();
for (const connect of within(connectRange)) {
	console.log(
		`Thousands of nodes at most, with ${connect} in a row. A star marks an exact board.\n`,
	);
	const table = within(sideRange).map(rows => {
		let nodes = 0;
		const cells = within(sideRange).map(columns => {
			const rules = {columns, rows, connect};
			if (!checkRules(rules).ok) return '';
			// A wider board is harder still.
			if (nodes < Infinity) nodes = hardest(rules);
			return (
				(nodes < Infinity ? Math.ceil(nodes / 1000) : 'more') +
				(abilitiesOf(rules).isExact ? '*' : '')
			);
		});
		return [rows, ...cells];
	});
	printTable(['rows \\ columns', ...within(sideRange).map(String)], table);
}
