import type {ReviewOptions} from './command.js';
import {findKeyboard} from './keyboard.js';
import {openScreen} from './open-screen.js';
import {review} from './review.js';

/** Reviews on the screen at a full terminal, and as text anywhere else. */
export function reviewWherePossible(options: ReviewOptions): Promise<number> {
	const keyboard = findKeyboard(options);
	return review(
		options,
		keyboard && (played => openScreen({keyboard, played, isAnalysis: false}, options)),
	);
}
