import type {ReactElement} from 'react';
import {describeEnding} from '../../../match/ending.js';
import {type Snapshot, turnOf} from '../../../match/match.js';
import {seatViewer} from '../../../match/viewer.js';
import type {Visit, WatchScene} from '../../../protocol/visit.js';
import {useView, useWatched} from '../../runtime/view.js';
import {useNavigation} from '../../shell/navigation.js';
import {noteOf} from '../friend-game/words.js';
import {GameScreen} from '../game/game-screen.js';
import {reviewItem} from '../menu/items.js';

type Props = {readonly visit: Visit; readonly scene: WatchScene};

function describeGame({names, timeLeft, absent}: WatchScene, match: Snapshot): string | undefined {
	const [first, second] = absent;
	const isOver = !turnOf(match);
	const absence = second ? 'Both are away.' : first && `${names[first]} is away.`;
	return noteOf(
		!isOver && 'Watching.',
		timeLeft && `${timeLeft} left.`,
		match.forfeit && `${describeEnding(match.forfeit, names)}.`,
		absence,
	);
}

/** Somebody else's game. The engine has nothing to say about it until it is over. */
export function WatchScreen({visit, scene}: Props): ReactElement {
	const {table, names} = scene;
	const {open, overlay} = useNavigation();
	const viewer = seatViewer(undefined, names);
	const note = describeGame(scene, useWatched(table));
	const review = (isAnalysis: boolean): void =>
		open('review', {played: table.getState(), isAnalysis});
	const exits = [
		{label: 'Stop watching', shortLabel: 'Leave', onChoose: visit.leave},
		{label: 'Quit', onChoose: useView().terminal.quit},
	];
	return (
		<GameScreen
			{...{table, viewer, note}}
			afterGame={[reviewItem(() => review(false)), ...exits]}
			onReview={review}
			onMenu={() => overlay('menu', {table, viewer, settings: 'watching', exits})}
		/>
	);
}
