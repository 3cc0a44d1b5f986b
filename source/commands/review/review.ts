import {reviewGame} from '../../coach/review.js';
import type {ProvingEngine} from '../../engine/prover.js';
import {forfeitReasons} from '../../match/ending.js';
import {freshSnapshot, type Snapshot, twoHumans} from '../../match/match.js';
import {keyboardViewer, ownColourOf} from '../../match/viewer.js';
import type {Reading} from '../../notation/reading.js';
import {inLines} from '../../plain/spoken/questions.js';
import {tellStory} from '../../plain/spoken/tell-story.js';
import {createEngine} from '../process/engine.js';
import {exitCodes, jsonLine, print} from '../process/output.js';
import {openStorage} from '../process/storage.js';
import {readInput, refuseBareBoard} from './input.js';
import {reviewAsJson} from './json.js';
import type {ReviewOptions} from './options.js';
import {type Outlet, outletFor} from './outlet.js';
import {reportAsText} from './report.js';
import {countIfInPlay, lastPlayedGame} from './saved-games.js';

async function tell(engine: ProvingEngine, played: Snapshot, outlet: Outlet): Promise<string> {
	const voice = {you: ownColourOf(keyboardViewer(played)), names: played.names};
	if (outlet === 'spoken') return inLines(await tellStory(engine, played, voice));
	const plies = await reviewGame(engine, played);
	return outlet === 'json'
		? jsonLine(reviewAsJson(played, plies))
		: reportAsText(played, plies, voice);
}

function snapshotOf({
	game,
	setUp,
	ending,
	variations,
}: Reading): Snapshot & Pick<Reading, 'variations'> {
	const reason = forfeitReasons.find(each => each === ending?.reason);
	const forfeit = ending && reason && {winner: ending.winner, reason};
	return {...freshSnapshot(twoHumans, game), setUp, forfeit, variations};
}

/** On a screen, a board opens as an analysis. */
export async function review(options: ReviewOptions): Promise<number> {
	const {input} = options;
	const storage = openStorage();
	const played =
		input === undefined
			? lastPlayedGame(storage)
			: snapshotOf(await readInput(input, {...options, verb: 'review'}));
	countIfInPlay(storage, played.game);
	const outlet = outletFor(options, storage, false);
	if (typeof outlet === 'function') return outlet(played);
	refuseBareBoard(played);
	const engine = createEngine();
	await print(await tell(engine, played, outlet).finally(() => engine.close()));
	return exitCodes.done;
}
