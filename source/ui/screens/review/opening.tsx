import type {ReactElement} from 'react';
import {freshSnapshot, hasScoreAtStake, type Snapshot, twoHumans} from '../../../match/match.js';
import {useNavigation} from '../../shell/navigation.js';
import type {Opening} from '../../show-match.js';
import type {Sitting} from '../../sitting.js';
import {NewMatchQuestion} from '../own-game/new-match-question.js';
import {OwnGame} from '../own-game/own-game.js';
import {type ReviewProps, ReviewScreen} from './review-screen.js';

type Props = {
	readonly sitting: Sitting;
	readonly played: Snapshot;
	readonly isAnalysis: boolean;
	readonly variations: ReviewProps['variations'];
};

function ReviewFirst({sitting, ...props}: Props): ReactElement {
	const {table, computer, archive, analysed} = sitting;
	const {open, replace} = useNavigation();
	function onPlayOn(snapshot: Snapshot): void {
		function onYes(): void {
			table.dispatch({type: 'open', snapshot});
			replace(<OwnGame sitting={sitting} />);
		}

		// The new game becomes the one that the bare command goes on with.
		const last = archive?.lastGame();
		if (last && hasScoreAtStake(last)) open(<NewMatchQuestion match={last} onYes={onYes} />);
		else onYes();
	}

	return <ReviewScreen {...props} {...{computer, analysed, onPlayOn}} learner={sitting} />;
}

export function onReviewOf(
	{
		variations,
		...read
	}: Pick<Snapshot, 'game'> & Partial<Snapshot> & Pick<ReviewProps, 'variations'>,
	isAnalysis: boolean = false,
): Opening {
	const played = {...freshSnapshot(twoHumans, read.game), ...read};
	return sitting => <ReviewFirst {...{sitting, played, isAnalysis, variations}} />;
}
