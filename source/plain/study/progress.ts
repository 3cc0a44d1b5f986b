import {factsOf, nextStepFor, strengthsOf} from '../../study/progress/overview.js';
import {topicTitles} from '../../study/puzzles/topics.js';
import type {Services} from '../../study/services.js';
import type {Talk} from './talk.js';

/** False if the player left. */
export async function tellProgress(talk: Talk, services: Services): Promise<boolean> {
	const [progress, today] = [services.progress.getState(), services.today()];
	await talk.say(
		...factsOf(progress, today).map(([name, value]) => `${name}: ${value}.`),
		...strengthsOf(progress).map(
			({topic, solved, tried}) => `${topicTitles[topic]}: ${solved} of ${tried} solved.`,
		),
		`Next step: ${nextStepFor(progress, today).text}.`,
	);
	return talk.wantsMore();
}
