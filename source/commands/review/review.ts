import {scoreGame} from '../../coach/judge.js';
import type {Played} from '../../coach/story.js';
import {forfeitReasons} from '../../match/ending.js';
import {isBoard, type Reading} from '../../notation/reading.js';
import {createEngine} from '../process/engine.js';
import {CommandError, exitCodes, print} from '../process/output.js';
import type {ReviewOptions} from './command.js';
import {isTyped, readInput} from './input.js';
import {lastPlayedGame} from './last-game.js';
import {reportAsJson, reportAsText} from './report.js';

export type Screens = {
	showReview(played: Played): Promise<number>;
	showBoard(reading: Reading): Promise<number>;
};

export const boardMessage: string = 'That is a board, with no moves to judge.';

async function printReview(played: Played, json: boolean): Promise<number> {
	const {game} = played;
	const engine = createEngine();
	try {
		const plies = await scoreGame(engine, game);
		await print(json ? reportAsJson(game, plies) : reportAsText(game, plies));
		return exitCodes.done;
	} finally {
		await engine.close();
	}
}

function playedOf({game, setUp, ending}: Reading): Played {
	const reason = forfeitReasons.find(each => each === ending?.reason);
	return {game, setUp, forfeit: ending && reason && {winner: ending.winner, reason}};
}

/** Finds the game, and gives it to a screen or else prints its review. Returns the exit code. */
export async function review(options: ReviewOptions, screens?: Screens): Promise<number> {
	const {input, json} = options;
	const usable = isTyped(input) ? undefined : screens;
	const show = (played: Played): Promise<number> =>
		usable ? usable.showReview(played) : printReview(played, json);
	if (input === undefined) return show(lastPlayedGame());

	const reading = await readInput(input, {...options, verb: 'review'});
	if (!isBoard(reading)) return show(playedOf(reading));
	if (usable) return usable.showBoard(reading);
	throw new CommandError(`${boardMessage} Give it to connect-four analyse.`);
}
