// A game with its side lines, as numbered text that the reader takes back.

import {cellAt} from '../rules/board.js';
import type {Game, Moves} from '../rules/game.js';
import {formatCell} from './moves.js';
import {startMark} from './reading.js';
import {nameIfOther} from './rules-name.js';

/**
 * The index of the move in `parent` that `line` replaces. A line that only goes on from `parent`,
 * or stops short of its end, replaces a move with the same move.
 */
function forkOf(parent: Moves, line: Moves): number {
	const last = Math.min(parent.length, line.length) - 1;
	return line.findIndex((column, at) => at >= last || column !== parent[at]);
}

/** Brackets for lines that all replace the move at `fork`. Those that start alike share one. */
function formatBrackets([line, ...others]: readonly Moves[], fork: number): string[] {
	if (!line) return [];
	const nested = others.filter(other => forkOf(line, other) > fork);
	const siblings = others.filter(other => forkOf(line, other) <= fork);
	return [`(${formatLine(line, fork, nested)})`, ...formatBrackets(siblings, fork)];
}

function formatLine(line: Moves, start: number, variations: readonly Moves[]): string {
	const words: string[] = [];
	for (const [at, column] of [...line.entries()].slice(start)) {
		const isResumed = words.at(-1)?.endsWith(')') ?? true;
		const number = Math.floor(at / 2) + 1;
		if (at % 2 === 0) words.push(`${number}.`);
		else if (isResumed) words.push(`${number}...`);

		const row = line.slice(0, at).filter(each => each === column).length;
		const leaving = variations.filter(other => forkOf(line, other) === at);
		words.push(formatCell(cellAt(column, row)), ...formatBrackets(leaving, at));
	}

	return words.join(' ');
}

/** `1. d1 d2 2. e1 (2. c1 c2) 2... e2`. It may be wrapped at any space. */
export function formatVariations(game: Game, variations: readonly Moves[]): string {
	const lines = variations.filter(line => line.length > 0);
	const moves =
		game.moves.length > 0
			? [formatLine(game.moves, 0, lines)]
			: [startMark, ...formatBrackets(lines, 0)];
	const board = nameIfOther(game.rules);
	const words = [...(game.first === 'yellow' ? ['{Yellow began}'] : []), ...moves].join(' ');
	return board ? `Board: ${board}\n${words}` : words;
}
