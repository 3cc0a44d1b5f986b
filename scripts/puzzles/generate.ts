// Adds to source/study/puzzles/puzzles.json. docs/maintainers/puzzle-making.md says how.

import {writeFileSync} from 'node:fs';
import {parseArgs} from 'node:util';
import {allPuzzles} from '../../source/study/puzzles/puzzle-set.js';
import {formatRow} from '../../source/study/puzzles/row.js';
import {categories} from './categories.js';
import {extendSet} from './collection.js';
import {plainEngine as engine, harvest} from './harvest.js';

const file: URL = new URL('../../source/study/puzzles/puzzles.json', import.meta.url);
const {values} = parseArgs({
	options: {seed: {type: 'string', default: '1'}, count: {type: 'string', default: '2200'}},
});

function wholeNumber(flag: keyof typeof values): number {
	if (/^[1-9]\d*$/.test(values[flag])) return Number(values[flag]);
	console.error(`--${flag} takes a whole number from 1 up.`);
	process.exit(2);
}

const found = await harvest(engine, {
	seed: wholeNumber('seed'),
	count: wholeNumber('count'),
	categories,
	onFull: ({name}, games) => console.log(`${name}: full after ${games} games`),
});
const set = extendSet(allPuzzles(), found);
writeFileSync(file, `${JSON.stringify(set.map(formatRow), undefined, '\t')}\n`);
console.log(`Added ${set.length - allPuzzles().length}, to make ${set.length}.`);
