import {describeAccuracy} from '../../coach/accuracy.js';
import {reviewGame} from '../../coach/review.js';
import {type Played, storyOf} from '../../coach/story.js';
import type {Voice} from '../../coach/voice.js';
import type {ProvingEngine} from '../../engine/prover.js';
import {colours} from '../../rules/players.js';
import {remarkInWords} from '../remark-words.js';

/** The review, for listening. */
export async function tellStory(
	engine: ProvingEngine,
	played: Played,
	voice: Voice,
): Promise<string> {
	const review = await reviewGame(engine, played);
	const {parts} = storyOf(played, review, voice);
	return [
		...parts.map(({title, remark}) => `${title}. ${remarkInWords(remark, voice)}`),
		...colours.map(colour => describeAccuracy(review, colour, voice)),
	].join(' ');
}
