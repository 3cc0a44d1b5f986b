import {describeAccuracy} from '../../coach/accuracy.js';
import {reviewGame} from '../../coach/review.js';
import {type Played, storyOf} from '../../coach/story.js';
import type {Voice} from '../../coach/voice.js';
import type {ProvingEngine} from '../../engine/prover.js';
import {colours} from '../../rules/players.js';
import {remarkInWords} from '../remark-words.js';
import type {Conversation} from './conversation.js';

/** The review, for listening. */
export async function tellStory(
	{say}: Pick<Conversation, 'say'>,
	engine: ProvingEngine,
	played: Played,
	voice: Voice,
): Promise<void> {
	const review = await reviewGame(engine, played);
	for (const {title, remark} of storyOf(played, review, voice).parts) {
		await say(`${title}.`, remarkInWords(remark, voice));
	}

	await say(...colours.map(colour => describeAccuracy(review, colour, voice)));
}
