import {findKeyboard} from '../review/keyboard.js';
import {openScreen} from '../review/open-screen.js';
import {analyse} from './analyse.js';
import type {AnalyseOptions} from './command.js';

/** Analyses on the screen at a full terminal, and as text anywhere else. */
export function analyseWherePossible(options: AnalyseOptions): Promise<number> {
	const keyboard = findKeyboard(options);
	return analyse(
		options,
		keyboard && (played => openScreen({keyboard, played, isAnalysis: true}, options)),
	);
}
