// Writes the solver's scores for every move of test/fixtures/coach.tsv, so that its test is quick.
// A line is a game, a word is a move, and a character is a column: `O` is 0, `P` is 1, `.` is full.

import {readFileSync, writeFileSync} from 'node:fs';
import {parseMoves} from '../../source/notation/moves.js';
import {gameOf} from '../../source/rules/game.js';
import {prepareEngines} from '../bench/harness.js';

const fixtures: URL = new URL('../../test/fixtures/', import.meta.url);
const zero: number = 'O'.charCodeAt(0);

const engine = (await prepareEngines())();
const rows = readFileSync(new URL('coach.tsv', fixtures), 'utf8').trimEnd().split('\n').slice(1);
const lines: string[] = [];
for (const row of rows) {
	const moves = parseMoves(row.slice(0, row.indexOf('\t')));
	const words: string[] = [];
	for (let discs = moves.length - 1; discs >= 0; discs--) {
		const scores = await engine.scoreColumns(gameOf(moves.slice(0, discs)));
		words.unshift(
			scores.map(score => (score === null ? '.' : String.fromCharCode(zero + score))).join(''),
		);
	}

	lines.push(`${words.join(' ')}\n`);
}

await engine.close();
writeFileSync(new URL('coach-scores.txt', fixtures), lines.join(''));
