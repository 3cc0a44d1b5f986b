import {reviewGame} from '../../coach/review.js';
import type {Played} from '../../coach/story.js';
import {forfeitReasons} from '../../match/ending.js';
import {isBoard, type Reading} from '../../notation/reading.js';
import {createEngine} from '../process/engine.js';
import {CommandError, exitCodes, print} from '../process/output.js';
import type {ReviewOptions} from './command.js';
import {isTyped, readInput} from './input.js';
import {lastPlayedGame} from './last-game.js';
import {reportAsJson, reportAsText} from './report.js';

async function printReview(played: Played, json: boolean): Promise<number> {
	const engine = createEngine();
	try {
		const plies = await reviewGame(engine, played);
		await print(json ? reportAsJson(played, plies) : reportAsText(played, plies));
		return exitCodes.done;
	} finally {
		await engine.close();
	}
}

function playedOf({game, setUp, ending}: Reading): Played {
	const reason = forfeitReasons.find(each => each === ending?.reason);
	return {game, setUp, forfeit: ending && reason && {winner: ending.winner, reason}};
}

/**
 * Finds the game, and gives it to `showScreen` or else prints its review. The screen opens a board
 * as an analysis. Returns the exit code.
 */
export async function review(
	options: ReviewOptions,
	showScreen?: (played: Played) => Promise<number>,
): Promise<number> {
	const {input, json} = options;
	const played =
		input === undefined
			? lastPlayedGame()
			: playedOf(await readInput(input, {...options, verb: 'review'}));
	if (showScreen && !isTyped(input)) return showScreen(played);
	if (isBoard({game: played.game, setUp: played.setUp ?? 0})) {
		throw new CommandError(
			'That is a board, with no moves to judge. Give it to connect-four analyse.',
		);
	}

	return printReview(played, json);
}
