import type {ReactElement} from 'react';
import type {Snapshot} from '../../../match/match.js';
import {describePoints} from '../../../match/summary.js';
import {useNavigation} from '../../shell/navigation.js';
import {QuestionScreen} from '../question/question-screen.js';

type Props = {readonly match: Snapshot; readonly onYes: () => void};

export function NewMatchQuestion({match, onYes}: Props): ReactElement {
	const {close} = useNavigation();
	return (
		<QuestionScreen
			title="Start a new match?"
			passages={[{text: `The score is ${describePoints(match)}. A new match starts again at 0-0.`}]}
			items={[
				{label: 'No, keep the score', onChoose: () => close?.()},
				{label: 'Yes, start at 0-0', onChoose: onYes},
			]}
		/>
	);
}
