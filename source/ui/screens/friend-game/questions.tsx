import {type ReactElement, useEffect} from 'react';
import {turnOf} from '../../../match/match.js';
import {useWatched} from '../../runtime/view.js';
import {useNavigation} from '../../shell/navigation.js';
import type {FriendScene, Visit} from '../../visit.js';
import {QuestionScreen} from '../question/question-screen.js';
import {friendNameOf} from './words.js';

type Props = {readonly visit: Visit; readonly scene: FriendScene};

/** Returns the way to close the question, which lapses if the game ends first. */
function useLapse({table}: FriendScene): () => void {
	const {close} = useNavigation();
	const isOver = !turnOf(useWatched(table));
	useEffect(() => {
		if (isOver) close?.();
	}, [isOver, close]);
	return (): void => close?.();
}

export function ResignQuestion({visit, scene}: Props): ReactElement {
	return (
		<QuestionScreen
			title="Resign this game?"
			passages={[{text: `${friendNameOf(scene)} will win it.`}]}
			items={[
				{label: 'No, keep playing', onChoose: useLapse(scene)},
				{label: 'Yes, resign', onChoose: () => visit.ask({type: 'resign'})},
			]}
		/>
	);
}

export function LeaveQuestion({visit, scene, risk}: Props & {readonly risk: string}): ReactElement {
	function resign(): void {
		visit.ask({type: 'resign'});
		visit.leave();
	}

	return (
		<QuestionScreen
			title="Leave this game?"
			passages={[{text: risk}]}
			items={[
				{label: 'No, keep playing', onChoose: useLapse(scene)},
				{label: 'Leave it for later', onChoose: visit.leave},
				{label: 'Resign and leave', onChoose: resign},
			]}
		/>
	);
}
