import type {Snapshot} from '../../../match/match.js';
import {createTable, type Table} from '../../../match/table.js';
import type {Colour} from '../../../rules/players.js';
import type {MenuItem} from '../../kit/menu/use-menu.js';
import {createInbox} from '../../kit/use-news.js';
import {useNavigation} from '../../shell/navigation.js';
import type {Learner} from '../learn/desk.js';
import {OwnGame} from '../own-game/own-game.js';
import {loadReview, reviewItem} from '../review/load.js';

/** For the menu after a game that others share, whose table is not one guest's to clear. */
export function useReviewItem(table: Table, learner: Learner, you?: Colour): MenuItem {
	const {computer} = learner;
	const {open} = useNavigation();
	const onPlayOn = (snapshot: Snapshot): void =>
		open(<OwnGame sitting={{table: createTable(snapshot), computer, inbox: createInbox()}} />);
	return reviewItem(() =>
		open(loadReview({played: table.getState(), computer, onPlayOn, you, learner})),
	);
}
