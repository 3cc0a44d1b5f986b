import type {ReactElement} from 'react';
import type {Snapshot} from '../../../match/match.js';
import {useNavigation} from '../../shell/navigation.js';
import type {ScreenProps} from '../../shell/routes.js';
import {useServices} from '../../shell/services.js';
import {askToStart} from '../own-game/new-match-question.js';
import {ReviewScreen} from './review-screen.js';

/** The review that a command opens on. Playing on starts the game that the bare command goes on with. */
export function FirstReview(props: ScreenProps['first-review']): ReactElement {
	const {table, archive} = useServices();
	const navigation = useNavigation();
	function onPlayOn(snapshot: Snapshot): void {
		askToStart(navigation, archive.lastGame(), () => {
			table.dispatch({type: 'open', snapshot});
			navigation.replace('game', {});
		});
	}

	return <ReviewScreen {...props} onPlayOn={onPlayOn} />;
}
