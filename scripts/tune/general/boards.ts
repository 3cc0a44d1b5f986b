// The boards and positions that the general kernel is tuned on.
import {type Kernel, setUp} from '../../../source/engine/general/kernel.js';
import {after} from '../../../source/engine/general/ranking.js';
import {pick, type Random} from '../../../source/engine/levels/random.js';
import {columnsOf} from '../../../source/rules/board.js';
import type {GameRecord} from '../../../source/rules/game.js';
import type {Rules} from '../../../source/rules/rules.js';

/** Three in a row needs no tuning: its games are over too soon. */
export function randomRules(random: Random): Rules {
	const columns = pick([6, 7, 8, 8, 9, 9], random);
	const rows = pick([5, 6, 7, 7, 8, 8, 9], random);
	return {columns, rows, connect: random() < 0.1 ? 5 : 4};
}

/** The columns after which the opponent cannot win at once. */
export function safeColumns(kernel: Kernel, game: GameRecord): number[] {
	setUp(kernel, game);
	const safe = kernel.safeColumnsOfRoot();
	return columnsOf(game.rules).filter(column => safe & (1 << column));
}

/** Random moves that never leave a win in one. */
export function quietGame(kernel: Kernel, rules: Rules, discs: number, random: Random): GameRecord {
	let game: GameRecord = {rules, moves: []};
	while (game.moves.length < discs) {
		const safe = safeColumns(kernel, game);
		game = safe.length > 0 ? after(game, pick(safe, random)) : {rules, moves: []};
	}

	return game;
}

/** As in `874:3342`: the columns, the rows and the line's length, and then the moves from 0. */
export function formatGame({rules, moves}: GameRecord): string {
	return `${rules.columns}${rules.rows}${rules.connect}:${moves.join('')}`;
}

export function parseGame(text: string): GameRecord {
	const [columns = 0, rows = 0, connect = 0, , ...moves] = [...text].map(Number);
	return {rules: {columns, rows, connect}, moves};
}
