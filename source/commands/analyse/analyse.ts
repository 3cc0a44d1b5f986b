import type {Assessments} from '../../engine/engine.js';
import {inLines} from '../../plain/spoken/questions.js';
import {describePosition} from '../../plain/spoken/tell-position.js';
import {columnsOf} from '../../rules/board.js';
import type {Game} from '../../rules/game.js';
import {createEngine} from '../process/engine.js';
import {exitCodes, print} from '../process/output.js';
import {openStorage} from '../process/storage.js';
import {readInput} from '../review/input.js';
import type {ReviewOptions} from '../review/options.js';
import {outletFor} from '../review/outlet.js';
import {countIfInPlay} from '../review/saved-games.js';
import {analysisAsJson, analysisAsText} from './report.js';

/** Once the game is over, no column can be played. */
async function scoresOf(game: Game): Promise<Assessments> {
	if (game.outcome !== 'open') return columnsOf(game.rules).map(() => null);
	const engine = createEngine();
	try {
		return await engine.assessColumns(game);
	} finally {
		await engine.close();
	}
}

export async function analyse(options: ReviewOptions): Promise<number> {
	const reading = await readInput(options.input ?? '', {...options, verb: 'analyse'});
	const storage = openStorage();
	countIfInPlay(storage, reading.game);
	const outlet = outletFor(options, storage, true);
	if (typeof outlet === 'function') return outlet(reading);

	const scores = await scoresOf(reading.game);
	if (outlet === 'spoken') await print(inLines(describePosition(reading.game, scores)));
	else await print((outlet === 'json' ? analysisAsJson : analysisAsText)(reading, scores));
	return exitCodes.done;
}
