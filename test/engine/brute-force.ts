// A solver with no cleverness and nothing of the kernel's, to judge the real one by.

import {pick} from '../../source/engine/levels/random.js';
import {cellAt, cellCountOf, columnsOf} from '../../source/rules/board.js';
import {standardRules} from '../../source/rules/rules.js';

const sideways = [cellAt(1, 0), cellAt(1, 1), cellAt(1, -1)];

function createBoard(moves, rules) {
	const cells = new Uint8Array(cellAt(rules.columns, 0));
	const heights = columnsOf(rules).map(() => 0);
	// Each column's discs, as the digits 1 and 2 of a number in base 2.
	const stacks = columnsOf(rules).map(() => 0);
	const played = [];
	const mover = () => 1 + (played.length % 2);

	function run(cell, step, own) {
		let length = 0;
		while (cell + step * (length + 1) >= 0 && cells[cell + step * (length + 1)] === own) length++;
		return length;
	}

	const board = {
		played,
		key: () => String.fromCharCode(...stacks),
		open: () => columnsOf(rules).filter(column => heights[column] < rules.rows),
		wins(column) {
			const cell = cellAt(column, heights[column]);
			const own = mover();
			return (
				run(cell, -1, own) >= rules.connect - 1 ||
				sideways.some(step => run(cell, step, own) + run(cell, -step, own) >= rules.connect - 1)
			);
		},
		push(column) {
			stacks[column] = 2 * stacks[column] + mover();
			cells[cellAt(column, heights[column]++)] = mover();
			played.push(column);
		},
		pop() {
			const column = played.pop();
			stacks[column] = (stacks[column] - mover()) / 2;
			cells[cellAt(column, --heights[column])] = 0;
		},
	};
	for (const column of moves) board.push(column);
	return board;
}

/** Given `plies`, it scores 0 for any game that goes on for longer. */
export function bruteForceColumns(moves, rules = standardRules, plies = Infinity) {
	const board = createBoard(moves, rules);
	const known = new Map();

	function scoreColumn(column) {
		if (board.wins(column))
			return 1 + Math.floor((cellCountOf(rules) - board.played.length - 1) / 2);
		board.push(column);
		const score = 0 - scorePosition();
		board.pop();
		return score;
	}

	function scorePosition() {
		const open = board.open();
		if (open.length === 0 || board.played.length - moves.length >= plies) return 0;
		const win = open.find(board.wins);
		if (win !== undefined) return scoreColumn(win);
		const key = board.key();
		if (!known.has(key)) known.set(key, Math.max(...open.map(scoreColumn)));
		return known.get(key);
	}

	const open = board.open();
	return columnsOf(rules).map(column => (open.includes(column) ? scoreColumn(column) : null));
}

export function bruteForce(moves, rules = standardRules) {
	return Math.max(...bruteForceColumns(moves, rules).filter(score => score !== null));
}

function quietColumns(board) {
	return board.open().filter(column => {
		if (board.wins(column)) return false;
		board.push(column);
		const quiet = !board.open().some(board.wins);
		board.pop();
		return quiet;
	});
}

/** A random game in which nobody is ever left a win in one, so that it lasts. */
export function quietGame(discs, random) {
	const board = createBoard([], standardRules);
	while (board.played.length < discs) {
		const quiet = quietColumns(board);
		if (quiet.length === 0) return quietGame(discs, random);
		board.push(pick(quiet, random));
	}

	return board.played;
}

/** A quiet game on any board, which backs out of dead ends. Undefined if it cannot get so late. */
export function lateGame(rules, empties, random) {
	const board = createBoard([], rules);
	for (let steps = 0; steps < 400; steps++) {
		if (board.played.length >= cellCountOf(rules) - empties) return board.played;
		const quiet = quietColumns(board);
		if (quiet.length > 0) board.push(pick(quiet, random));
		else for (let back = random() * 8; back > 0 && board.played.length > 0; back--) board.pop();
	}

	return undefined;
}
