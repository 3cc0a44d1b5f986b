import {scoreGame} from '../../coach/judge.js';
import type {Game} from '../../rules/game.js';
import {createEngine} from '../process/engine.js';
import {exitCodes, print, reportError} from '../process/output.js';
import type {ReviewOptions} from './command.js';
import {findGame} from './input.js';
import {reportAsJson, reportAsText} from './report.js';

async function printReview(game: Game, json: boolean): Promise<number> {
	const engine = createEngine();
	try {
		const plies = await scoreGame(engine, game);
		await print(json ? reportAsJson(game, plies) : reportAsText(game, plies));
		return exitCodes.done;
	} finally {
		await engine.close();
	}
}

/** Finds the game, and gives it to `showScreen` or else prints its review. Returns the exit code. */
export async function review(
	options: ReviewOptions,
	showScreen?: (game: Game) => Promise<number>,
): Promise<number> {
	const {input, json} = options;
	const isTyped = input === '-' && process.stdin.isTTY;
	if (isTyped) process.stderr.write('Type or paste the game. Ctrl-D ends it.\n');
	const found = await findGame(input, options);
	if (!found.ok) {
		reportError(found.reason);
		return exitCodes.badInput;
	}

	// Ending a typed game closes the keyboard, so no screen can follow it.
	return showScreen && !isTyped ? showScreen(found.value) : printReview(found.value, json);
}
