// What a text says, before the rules have checked it.
import type {Colour} from '../rules/players.js';
import {type Result, refuse} from '../rules/result.js';
import type {Cells} from './boards/find-order.js';
import type {SavedEnding} from './reading.js';

/** `line` counts from 1. */
export type TextLine = {readonly line: number; readonly text: string};

/** Why a text is refused, and where. `move` counts discs from 1. */
export type Fault = {
	readonly message: string;
	readonly line?: number | undefined;
	readonly move?: number | undefined;
};

/** A digit, a letter, or a letter with its row. */
export type WrittenMove = {readonly column: string; readonly row?: number; readonly line: number};

export type WrittenGame = {
	readonly line: number;
	readonly moves: readonly WrittenMove[];
	readonly first?: Colour | undefined;
	readonly winner?: Colour | undefined;
	readonly setUp?: number | undefined;
	readonly ending?: SavedEnding | undefined;
	/** We wrote it, so its columns are 1-7 whatever the options say. */
	readonly isOurs?: boolean;
	/** Something after the moves could be more of them, unless the game is over by then. */
	readonly doubt?: Fault | undefined;
};

export type WrittenBoard = {
	readonly line: number;
	/** What its symbols could mean, the likeliest first. */
	readonly meanings: readonly [Cells, ...Cells[]];
	readonly mover?: Colour | undefined;
};

/** What one shape found, and the lines that it leaves for the others. */
export type Found = {
	readonly games?: readonly WrittenGame[];
	readonly boards?: readonly WrittenBoard[];
	readonly rest: readonly TextLine[];
};

export type Shape = (lines: readonly TextLine[], first: Colour | undefined) => Result<Found, Fault>;

export function faultAt(
	line: number | undefined,
	message: string,
	move?: number,
): Result<never, Fault> {
	return refuse({message, line, move});
}

export const severalGames: string = 'the text holds more than one game; give one at a time';

export function joinLines(lines: readonly TextLine[]): string {
	return lines.map(({text}) => text).join('\n');
}

/** Changes text that may run over several lines. `change` must keep the line breaks. */
export function rewrite(lines: readonly TextLine[], change: (text: string) => string): TextLine[] {
	const texts = change(joinLines(lines)).split('\n');
	return lines.map(({line}, index) => ({line, text: texts[index] ?? ''}));
}

export function blankOut(text: string): string {
	return text.replace(/[^\n]/g, ' ');
}
