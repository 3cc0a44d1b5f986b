import {describeAccuracy} from '../../coach/accuracy.js';
import {describeNoDecisive} from '../../coach/commentary.js';
import type {Remark} from '../../coach/remark.js';
import {reviewGame} from '../../coach/review.js';
import {type Played, storyOf} from '../../coach/story.js';
import type {Voice} from '../../coach/voice.js';
import type {ProvingEngine} from '../../engine/prover.js';
import {colours} from '../../rules/players.js';
import {remarkInWords} from '../remark-words.js';

/** The review, for listening. `onRemark` hears each of its parts. */
export async function tellStory(
	engine: ProvingEngine,
	played: Played,
	voice: Voice,
	onRemark?: (remark: Remark) => void,
): Promise<string> {
	const review = await reviewGame(engine, played);
	const {parts} = storyOf(played, review, voice);
	for (const {remark} of parts) onRemark?.(remark);
	return [
		...parts.map(({title, remark}) => `${title}. ${remarkInWords(remark, voice)}`),
		describeNoDecisive(played, review, voice),
		...colours.map(colour => describeAccuracy(review, colour, voice)),
	]
		.filter(Boolean)
		.join(' ');
}
