import type {ReadStream} from 'node:tty';
import type {Reading} from '../../notation/reading.js';
import {findKeyboard} from '../review/keyboard.js';
import {analyse, printAnalysis} from './analyse.js';
import type {AnalyseOptions} from './command.js';

type Opening = {
	readonly keyboard: ReadStream;
	readonly reading: Reading;
	readonly greeting?: string;
};

export function showAnalysis(
	{reading, greeting}: Opening,
	options: AnalyseOptions,
): Promise<number> {
	if (greeting) process.stderr.write(`${greeting}\n`);
	return printAnalysis(reading, options.json);
}

/** Analyses on the screen at a full terminal, and as text anywhere else. */
export function analyseWherePossible(options: AnalyseOptions): Promise<number> {
	const keyboard = findKeyboard(options);
	return analyse(options, keyboard && (reading => showAnalysis({keyboard, reading}, options)));
}
