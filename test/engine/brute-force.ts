// A solver with no cleverness and nothing of the kernel's, to judge the real one by.

import {pick} from '../../source/engine/levels/random.js';
import {cellAt, columnsOf} from '../../source/rules/board.js';
import {linesThrough} from '../../source/rules/lines.js';
import {standardRules} from '../../source/rules/rules.js';

function createBoard(moves) {
	const cells = new Array(cellAt(standardRules.columns, 0)).fill(0);
	const heights = columnsOf(standardRules).map(() => 0);
	const played = [];
	const mover = () => 1 + (played.length % 2);
	const board = {
		played,
		key: () => cells.join(''),
		open: () => columnsOf(standardRules).filter(column => heights[column] < standardRules.rows),
		wins(column) {
			const cell = cellAt(column, heights[column]);
			return linesThrough(standardRules, cell).some(line =>
				line.every(member => member === cell || cells[member] === mover()),
			);
		},
		push(column) {
			cells[cellAt(column, heights[column]++)] = mover();
			played.push(column);
		},
		pop() {
			const column = played.pop();
			cells[cellAt(column, --heights[column])] = 0;
		},
	};
	for (const column of moves) board.push(column);
	return board;
}

export function bruteForceColumns(moves) {
	const board = createBoard(moves);
	const known = new Map();

	function scoreColumn(column) {
		if (board.wins(column)) return 22 - (Math.floor(board.played.length / 2) + 1);
		board.push(column);
		const score = 0 - scorePosition();
		board.pop();
		return score;
	}

	function scorePosition() {
		const open = board.open();
		if (open.length === 0) return 0;
		const win = open.find(board.wins);
		if (win !== undefined) return scoreColumn(win);
		const key = board.key();
		if (!known.has(key)) known.set(key, Math.max(...open.map(scoreColumn)));
		return known.get(key);
	}

	const open = board.open();
	return columnsOf(standardRules).map(column =>
		open.includes(column) ? scoreColumn(column) : null,
	);
}

export function bruteForce(moves) {
	return Math.max(...bruteForceColumns(moves).filter(score => score !== null));
}

/** A random game in which nobody is ever left a win in one, so that it lasts. */
export function quietGame(discs, random) {
	const board = createBoard([]);
	const isQuiet = column => {
		board.push(column);
		const quiet = !board.open().some(board.wins);
		board.pop();
		return quiet;
	};

	while (board.played.length < discs) {
		const quiet = board.open().filter(isQuiet);
		if (quiet.length === 0) return quietGame(discs, random);
		board.push(pick(quiet, random));
	}

	return board.played;
}
