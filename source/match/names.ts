import {type BotSeat, type Colour, colourNames, commandOf} from '../rules/players.js';
import {shorten} from '../text/fit.js';
import {safeName} from '../text/names.js';
import {nameWidth} from './limits.js';

export type Names = Readonly<Partial<Record<Colour, string | undefined>>>;

/** Someone who gave no name is called by their colour. */
export function nameOf(colour: Colour, names: Names | undefined): string {
	return names?.[colour] ?? colourNames[colour];
}

/** "agent.py", "pypy agent.py": what was typed, less its folders. */
export function nameOfBot(seat: BotSeat): string {
	const typed = commandOf(seat);
	return shorten(safeName(typed.replace(/\S*[/\\](?=\S)/g, '')).trim(), nameWidth) || 'Bot';
}
