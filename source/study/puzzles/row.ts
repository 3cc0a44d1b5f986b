// A puzzle as a row of puzzles.json: "k4821 445566 win 3 double-threat,sequence 900".
import {formatMoves, parseMoves} from '../../notation/moves.js';
import type {Goal, Puzzle} from './puzzle.js';
import type {Topic} from './topics.js';

export function formatRow({id, moves, goal, line, topics, difficulty}: Puzzle): string {
	return [id, formatMoves(moves), goal, formatMoves(line), topics.join(','), difficulty].join(' ');
}

/** It checks nothing, so that the set loads quickly. The tests check every row. */
export function parseRow(row: string): Puzzle {
	const [id = '', moves = '', goal, line = '', topics = '', difficulty] = row.split(' ');
	return {
		id,
		moves: parseMoves(moves),
		goal: goal as Goal,
		line: parseMoves(line),
		topics: topics.split(',') as Topic[],
		difficulty: Number(difficulty),
	};
}
