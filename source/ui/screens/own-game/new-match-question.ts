import {hasScoreAtStake, type Snapshot} from '../../../match/match.js';
import {describePoints} from '../../../match/summary.js';
import type {Navigation} from '../../shell/navigation.js';
import type {ScreenProps} from '../../shell/routes.js';

/** Undefined if a new match would lose no score. */
export function newMatchQuestion(
	match: Snapshot | undefined,
	onYes: () => void,
	onNo: () => void,
): ScreenProps['question'] | undefined {
	if (!match || !hasScoreAtStake(match)) return undefined;
	return {
		title: 'Start a new match?',
		passages: [{text: `The score is ${describePoints(match)}. A new match starts again at 0-0.`}],
		items: [
			{label: 'No, keep the score', onChoose: onNo},
			{label: 'Yes, start at 0-0', onChoose: onYes},
		],
	};
}

export function askToStart(
	{open, uncover}: Navigation,
	match: Snapshot | undefined,
	start: () => void,
): void {
	const question = newMatchQuestion(match, start, uncover);
	if (question) open('question', question);
	else start();
}
