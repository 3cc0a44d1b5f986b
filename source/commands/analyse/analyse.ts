import type {ColumnScores} from '../../engine/engine.js';
import {inLines} from '../../plain/spoken/questions.js';
import {describePosition} from '../../plain/spoken/tell-position.js';
import {columns} from '../../rules/board.js';
import {type Game, newGame} from '../../rules/game.js';
import {createEngine} from '../process/engine.js';
import {exitCodes, print} from '../process/output.js';
import {openStorage} from '../process/storage.js';
import {readInput} from '../review/input.js';
import type {ReviewOptions} from '../review/options.js';
import {outletFor} from '../review/outlet.js';
import {countIfInPlay} from '../review/saved-games.js';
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

export async function analyse(options: ReviewOptions): Promise<number> {
	const {input, first} = options;
	const reading =
		input === undefined
			? {game: newGame(first), setUp: 0}
			: await readInput(input, {...options, verb: 'analyse'});
	const storage = openStorage();
	countIfInPlay(storage, reading.game);
	const outlet = outletFor(options, storage, true);
	if (typeof outlet === 'function') return outlet(reading);

	const scores = await scoresOf(reading.game);
	if (outlet === 'spoken') await print(inLines(describePosition(reading.game, scores)));
	else await print((outlet === 'json' ? analysisAsJson : analysisAsText)(reading, scores));
	return exitCodes.done;
}
