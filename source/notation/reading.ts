// What the reader takes and gives. This file is light, so any command may load it at the start.

import type {Game, Moves} from '../rules/game.js';
import type {Colour} from '../rules/players.js';
import {count} from '../text/words.js';
import type {RulesGiven} from './rules-name.js';

export const maxGameBytes: number = 64 * 1024;
export const tooLargeMessage: string = 'it is over 64 KB, which is too large to be a game';

/** A text that names another board than `board` and `connect` do is refused. */
export type ReadOptions = RulesGiven & {
	/** Outranks whatever the text says. With neither, red starts unless a board's counts forbid it. */
	readonly first?: Colour | undefined;
	/** Digits count from 0. This is never guessed: most games are legal either way. */
	readonly zeroBased?: boolean | undefined;
};

export type SavedEnding = {readonly winner: Colour; readonly reason: string};

export type Reading = {
	readonly game: Game;
	/** How many of the first moves are in an order that we made up: for a board, all of them. */
	readonly setUp: number;
	/** How a saved game ended, if the board does not show it. */
	readonly ending?: SavedEnding | undefined;
	/** Each side line, from the empty board to its end, in the order written. */
	readonly variations?: readonly Moves[];
};

/** Stands for a game with no moves, so that side lines have something to follow. */
export const startMark: string = '[start]';

/** Nobody played any of its moves, so there is nothing to judge. */
export function isBoard({game, setUp}: Reading): boolean {
	return setUp > 0 && setUp >= game.moves.length;
}

/** Printed beside a `Moves:` line, this keeps `setUp` when the text is read back. */
export function formatSetUp(setUp: number): string {
	return `Set up: ${count(setUp, 'disc')}, in a made-up order`;
}
