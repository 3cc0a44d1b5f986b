// Ids, twins, and the rule that the set only ever grows.

import {createHash} from 'node:crypto';
import {cellsOf} from '../../source/rules/board.js';
import {gameOf, type Moves} from '../../source/rules/game.js';
import {standardRules} from '../../source/rules/rules.js';
import type {Puzzle} from '../../source/study/puzzles/puzzle.js';

/** None looks like a digit. */
const idLetters: string = 'abcdefghjkmnpqrstuvwxyz';

export function mirrorOf(moves: Moves): Moves {
	return moves.map(column => standardRules.columns - 1 - column);
}

/** The same for a board and its mirror image, whatever the order of the moves. */
export function boardKey(moves: Moves): string {
	const [own, mirrored] = [moves, mirrorOf(moves)].map(side => {
		const {rules, cells} = gameOf(side);
		return cellsOf(rules)
			.map(cell => cells[cell]?.[0] ?? '.')
			.join('');
	});
	return [own, mirrored].sort().join('');
}

export function idOf(moves: Moves): string {
	const hash = createHash('sha256').update(boardKey(moves)).digest().readUInt32BE();
	const digits = String(hash % 10_000).padStart(4, '0');
	return `${idLetters[Math.floor(hash / 10_000) % idLetters.length]}${digits}`;
}

/** The id, and every board along the line. No two puzzles may share any of these. */
export function footprintOf({moves, line}: Pick<Puzzle, 'moves' | 'line'>): string[] {
	const later = line.map((_, step) => boardKey([...moves, ...line.slice(0, step + 1)]));
	return [idOf(moves), boardKey(moves), ...later];
}

/** Keeps every puzzle as and where it is, and adds those that are new. */
export function extendSet(set: readonly Puzzle[], found: readonly Puzzle[]): Puzzle[] {
	const extended = [...set];
	const taken = new Set(set.flatMap(footprintOf));
	for (const puzzle of found) {
		const footprint = footprintOf(puzzle);
		if (footprint.some(key => taken.has(key))) continue;
		for (const key of footprint) taken.add(key);
		extended.push(puzzle);
	}

	return extended;
}
