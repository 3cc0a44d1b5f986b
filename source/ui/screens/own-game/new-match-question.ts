import {hasScoreAtStake, type Snapshot} from '../../../match/match.js';
import {describePoints} from '../../../match/summary.js';
import type {Navigation} from '../../shell/navigation.js';

/** Starts at once, unless that would lose the score of `match`. */
export function askToStart(
	{open, uncover}: Navigation,
	match: Snapshot | undefined,
	start: () => void,
): void {
	if (!match || !hasScoreAtStake(match)) return void start();
	open('question', {
		title: 'Start a new match?',
		passages: [{text: `The score is ${describePoints(match)}. A new match starts again at 0-0.`}],
		items: [
			{label: 'No, keep the score', onChoose: uncover},
			{label: 'Yes, start at 0-0', onChoose: start},
		],
	});
}
