// A puzzle as a row of puzzles.json: "k4821 445566 win 3 double-threat,sequence 900".
import {formatMoves, parseMoves} from '../../notation/moves.js';
import type {Moves} from '../../rules/game.js';
import type {Goal, Puzzle} from './puzzle.js';
import type {Topic} from './topics.js';

export function formatRow({id, moves, goal, line, topics, difficulty}: Puzzle): string {
	return [id, formatMoves(moves), goal, formatMoves(line), topics.join(','), difficulty].join(' ');
}

/**
 * The whole set is read before a puzzle's first frame. So nothing is checked here (the tests check
 * every row), and moves are parsed only when asked for, which means that a spread leaves them out.
 */
export class StoredPuzzle implements Puzzle {
	readonly id: string;
	readonly goal: Goal;
	readonly topics: readonly Topic[];
	readonly difficulty: number;
	readonly #moves: string;
	readonly #line: string;

	constructor(row: string) {
		const fields = row.split(' ');
		this.id = fields[0] ?? '';
		this.#moves = fields[1] ?? '';
		this.goal = fields[2] as Goal;
		this.#line = fields[3] ?? '';
		this.topics = fields[4]?.split(',') as Topic[];
		this.difficulty = Number(fields[5]);
	}

	get moves(): Moves {
		return parseMoves(this.#moves);
	}

	get line(): Moves {
		return parseMoves(this.#line);
	}
}
