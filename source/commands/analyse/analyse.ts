import type {ColumnScores} from '../../engine/engine.js';
import type {Reading} from '../../notation/reading.js';
import {columns} from '../../rules/board.js';
import {type Game, newGame} from '../../rules/game.js';
import {createEngine} from '../process/engine.js';
import {exitCodes, print} from '../process/output.js';
import {isTyped, readInput} from '../review/input.js';
import type {AnalyseOptions} from './command.js';
import {analysisAsJson, analysisAsText} from './report.js';

/** Once the game is over, no column can be played. */
async function scoresOf({moves, outcome}: Game): Promise<ColumnScores> {
	if (outcome !== 'open') return columns.map(() => null);
	const engine = createEngine();
	try {
		return await engine.scoreColumns(moves);
	} finally {
		await engine.close();
	}
}

async function printAnalysis(reading: Reading, json: boolean): Promise<number> {
	const scores = await scoresOf(reading.game);
	await print(json ? analysisAsJson(reading, scores) : analysisAsText(reading, scores));
	return exitCodes.done;
}

/** Finds the position, and gives it to `showScreen` or else prints it. Returns the exit code. */
export async function analyse(
	options: AnalyseOptions,
	showScreen?: (reading: Reading) => Promise<number>,
): Promise<number> {
	const {input, first, json} = options;
	const reading =
		input === undefined
			? {game: newGame(first), setUp: 0}
			: await readInput(input, {...options, verb: 'analyse'});
	return showScreen && !isTyped(input) ? showScreen(reading) : printAnalysis(reading, json);
}
