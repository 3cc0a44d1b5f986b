// Computes whatever source/engine/classic/book.bin lacks. Delete that file to start from nothing.

import {existsSync, readFileSync, renameSync, writeFileSync} from 'node:fs';
import {fileURLToPath} from 'node:url';
import {codeOf, completeDiscs, formatBook, parseBook} from '../../source/engine/classic/book.js';
import {
	type Bitboards,
	openColumns,
	play,
	winsAtOnce,
} from '../../source/engine/classic/position.js';
import {winIn} from '../../source/engine/scores.js';
import {standardRules} from '../../source/rules/rules.js';
import {layersUpTo} from './openings.js';
import {solveAll} from './pool.js';

const bookFile: string = fileURLToPath(
	new URL('../../source/engine/classic/book.bin', import.meta.url),
);
const saveEveryMs: number = 20_000;

const scores = parseBook(existsSync(bookFile) ? readFileSync(bookFile) : new Uint8Array());

function save(): void {
	writeFileSync(`${bookFile}.new`, formatBook(scores));
	renameSync(`${bookFile}.new`, bookFile);
}

async function solveMissing(positions: Iterable<Bitboards>): Promise<void> {
	const missing = [...positions].filter(position => !scores.has(codeOf(position)));
	const started = Date.now();
	let [saved, done, totalNodes] = [started, 0, 0];
	await solveAll(missing, (position, {score, nodes}) => {
		scores.set(codeOf(position), score);
		done++;
		totalNodes += nodes;
		if (Date.now() - saved < saveEveryMs && done < missing.length) return;

		save();
		saved = Date.now();
		const minutesLeft = (((saved - started) / done) * (missing.length - done)) / 60_000;
		console.log(
			`${position.discs} discs: ${done} of ${missing.length} solved, ` +
				`${Math.round(totalNodes / 1e6)} million nodes, ${Math.ceil(minutesLeft)} min left`,
		);
	});
}

function scoreFromChildren(position: Bitboards): number {
	const columnScores = openColumns(position).map(column => {
		if (winsAtOnce(position, column)) return winIn(1, standardRules, position.discs);
		const reply = scores.get(codeOf(play(position, column)));
		if (reply === undefined)
			throw new Error(`A position of ${position.discs + 1} discs is missing.`);
		return -reply;
	});
	return Math.max(...columnScores);
}

const layers = layersUpTo(completeDiscs);
await solveMissing(layers.pop()?.values() ?? []);
for (const layer of layers.reverse()) {
	for (const [code, position] of layer) scores.set(code, scoreFromChildren(position));
}

save();
console.log(`The book has ${scores.size} positions.`);
