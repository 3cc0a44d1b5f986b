import type {Snapshot} from '../../../match/match.js';
import {createTable, type Table} from '../../../match/table.js';
import type {Colour} from '../../../rules/players.js';
import {createInbox} from '../../kit/use-news.js';
import {useNavigation} from '../../shell/navigation.js';
import type {Learner} from '../learn/desk.js';
import {OwnGame} from '../own-game/own-game.js';
import {loadReview} from '../review/load.js';

/** Opens the review of a game that others share, whose table is not one guest's to clear. */
export function useReview(
	table: Table,
	learner: Learner,
	you?: Colour,
): (isAnalysis: boolean) => void {
	const {computer} = learner;
	const {open} = useNavigation();
	const onPlayOn = (snapshot: Snapshot): void =>
		open(<OwnGame sitting={{table: createTable(snapshot), computer, inbox: createInbox()}} />);
	return isAnalysis =>
		open(loadReview({played: table.getState(), computer, onPlayOn, you, learner, isAnalysis}));
}
