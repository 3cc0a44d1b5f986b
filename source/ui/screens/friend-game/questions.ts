import type {FriendScene, Visit} from '../../../protocol/visit.js';
import type {ScreenProps} from '../../shell/routes.js';
import {friendNameOf} from './words.js';

type Question = ScreenProps['question'];

export function resignQuestion(visit: Visit, scene: FriendScene, stay: () => void): Question {
	return {
		title: 'Resign this game?',
		table: scene.table,
		passages: [{text: `${friendNameOf(scene)} will win it.`}],
		items: [
			{label: 'No, keep playing', onChoose: stay},
			{label: 'Yes, resign', onChoose: () => visit.ask({type: 'resign'})},
		],
	};
}

export function leaveQuestion(
	visit: Visit,
	{table}: FriendScene,
	risk: string,
	stay: () => void,
): Question {
	function resign(): void {
		visit.ask({type: 'resign'});
		visit.leave();
	}

	return {
		title: 'Leave this game?',
		table,
		passages: [{text: risk}],
		items: [
			{label: 'No, keep playing', onChoose: stay},
			{label: 'Leave it for later', onChoose: visit.leave},
			{label: 'Resign and leave', onChoose: resign},
		],
	};
}
