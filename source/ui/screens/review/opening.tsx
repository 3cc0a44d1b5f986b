import type {ReactElement} from 'react';
import {freshSnapshot, type Snapshot, twoHumans} from '../../../match/match.js';
import type {Game} from '../../../rules/game.js';
import {useNavigation} from '../../shell/navigation.js';
import type {Opening} from '../../show-match.js';
import type {Sitting} from '../../sitting.js';
import {OwnGame} from '../own-game/own-game.js';
import {ReviewScreen} from './review-screen.js';

function ReviewFirst({sitting, played}: {sitting: Sitting; played: Snapshot}): ReactElement {
	const {replace} = useNavigation();
	function onPlayOn(snapshot: Snapshot): void {
		sitting.table.dispatch({type: 'open', snapshot});
		replace(<OwnGame sitting={sitting} />);
	}

	return <ReviewScreen played={played} computer={sitting.computer} onPlayOn={onPlayOn} />;
}

export function onReviewOf(game: Game): Opening {
	const played = freshSnapshot(twoHumans, game);
	return sitting => <ReviewFirst {...{sitting, played}} />;
}
