import type {GameRecord, Moves} from '../../rules/game.js';
import type {Terms} from '../prover.js';
import {Board} from './board.js';
import {noColumns} from './column-set.js';
import {rulingOf} from './rule.js';

/** It runs on the thread that draws, so it gives up within a few hundredths of a second. */
const mostBoards: number = 10_000;

/**
 * Both sides' moves in a game that the defender, who is to move, wins although the other side keeps to
 * the rule. If `isDrawEnough` for the defender, the game may be a draw. Undefined if none is found.
 */
export function findEscape(
	game: GameRecord,
	terms: Terms,
	isDrawEnough: boolean,
): Moves | undefined {
	const board = new Board(game);
	const seen = new Set<string>();
	const whenFull = isDrawEnough ? [] : undefined;

	function firstOf(columns: readonly number[], next: () => Moves | undefined): Moves | undefined {
		for (const column of columns) {
			board.play(column);
			const rest = next();
			board.undo();
			if (rest) return [column, ...rest];
		}

		return undefined;
	}

	function defend(): Moves | undefined {
		if (board.open === noColumns) return whenFull;
		if (board.wins !== noColumns) return board.list(board.wins).slice(0, 1);
		if (seen.has(`${board.key}`) || seen.size >= mostBoards) return undefined;
		seen.add(`${board.key}`);
		return firstOf(board.list(board.safe), answer);
	}

	function answer(): Moves | undefined {
		if (board.open === noColumns) return whenFull;
		const {step, columns} = rulingOf(board, terms);
		return step === 'win' ? undefined : firstOf(board.list(columns), defend);
	}

	return defend();
}
