import {inLines} from '../../plain/spoken/questions.js';
import {describePosition} from '../../plain/spoken/tell-position.js';
import {createEngine} from '../process/engine.js';
import {exitCodes, jsonLine, print} from '../process/output.js';
import {openStorage} from '../process/storage.js';
import {readInput} from '../review/input.js';
import type {ReviewOptions} from '../review/options.js';
import {outletFor} from '../review/outlet.js';
import {countIfInPlay} from '../review/saved-games.js';
import {analysisAsJson, scoresOf} from './json.js';
import {analysisAsText} from './report.js';

export async function analyse(options: ReviewOptions): Promise<number> {
	const reading = await readInput(options.input ?? '', {...options, verb: 'analyse'});
	const storage = openStorage();
	countIfInPlay(storage, reading.game);
	const outlet = outletFor(options, storage, true);
	if (typeof outlet === 'function') return outlet(reading);

	const engine = createEngine();
	const scores = await scoresOf(engine, reading.game).finally(engine.close);
	if (outlet === 'spoken') await print(inLines(describePosition(reading.game, scores)));
	else if (outlet === 'json') await print(jsonLine(analysisAsJson(reading.game, scores)));
	else await print(analysisAsText(reading, scores));
	return exitCodes.done;
}
