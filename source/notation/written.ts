// What a text says, before the rules have checked it.

import type {Colour} from '../rules/players.js';
import {type Result, refuse} from '../rules/result.js';
import type {Rules} from '../rules/rules.js';
import {quote} from '../text/printable.js';
import type {ReadOptions, SavedEnding} from './reading.js';
import type {Tokens} from './tokens.js';

/** Why a text is refused, and where. `line` and `move` count from 1. */
export type Refusal = {readonly message: string; readonly line?: number; readonly move?: number};

export type Attempt<Value> = Result<Value, Refusal>;

/** The reader's options, once the board is settled. */
export type Setting = Pick<ReadOptions, 'first' | 'zeroBased'> & {readonly rules: Rules};

export type WrittenGame = {
	readonly moves: Tokens;
	readonly first?: Colour;
	readonly winner?: Colour;
	readonly setUp?: number;
	readonly ending?: SavedEnding;
	/** The brackets straight after the last move that name a board. */
	readonly rules?: string;
	/** We wrote it, so its columns count from 1 whatever the options say. */
	readonly isOurs?: boolean;
	/** Something after the moves could be more of them, unless the game is over by then. */
	readonly doubt?: Refusal;
};

/** Rows of symbols, the top row first, and the line that each is on. */
export type Drawing = readonly {readonly line: number; readonly cells: readonly string[]}[];

/** What was taken out of a text. `rest` keeps every line break, and so the lines' numbers. */
export type Taken<Value> = {readonly taken: readonly Value[]; readonly rest: string};

export const severalGames: string = 'the text holds more than one game; give one at a time';

export const lineAt = (text: string, at: number): number => text.slice(0, at).split('\n').length;
export const blankOut = (text: string): string => text.replace(/[^\n]+/g, ' ');

export function refuseAt(line: number | undefined, message: string, move?: number): Attempt<never> {
	return refuse({message, line, move});
}

export function missing(line: number | undefined, move: number): Refusal {
	return {line, message: `move ${move} is missing; fill it in`};
}

export function doubtful(moves: Tokens): Refusal {
	const written = moves.map(({text, before}, at) => (at > 0 ? before || ' ' : '') + text).join('');
	const cure = 'write all the moves the same way, and put anything else after #';
	return {line: moves.at(-1)?.line, message: `${quote(written)} may or may not be moves; ${cure}`};
}
