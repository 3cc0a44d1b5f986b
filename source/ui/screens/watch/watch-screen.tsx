import {type ReactElement, useMemo} from 'react';
import {describeEnding} from '../../../match/ending.js';
import {type Snapshot, turnOf} from '../../../match/match.js';
import {seatViewer} from '../../../match/viewer.js';
import type {MenuItems} from '../../kit/menu/use-menu.js';
import {useView, useWatched, ViewContext} from '../../runtime/view.js';
import {useNavigation} from '../../shell/navigation.js';
import type {Visit, WatchScene} from '../../visit.js';
import {useReview} from '../friend-game/use-review.js';
import {noteOf} from '../friend-game/words.js';
import {GameScreen} from '../game/game-screen.js';
import type {Learner} from '../learn/desk.js';
import {MenuScreen} from '../menu/menu-screen.js';
import {reviewItem} from '../review/load.js';

type Props = {readonly visit: Visit; readonly scene: WatchScene; readonly learner: Learner};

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

function WatchMenu({scene, exits}: Pick<Props, 'scene'> & {exits: MenuItems}): ReactElement {
	const viewer = seatViewer(undefined, scene.names);
	return <MenuScreen match={useWatched(scene.table)} actions={[]} {...{viewer, exits}} />;
}

/** Somebody else's game. The engine has nothing to say about it until it is over. */
export function WatchScreen({visit, scene, learner}: Props): ReactElement {
	const {table, names} = scene;
	const view = useView();
	const {overlay} = useNavigation();
	const note = describeGame(scene, useWatched(table));
	const review = useReview(table, learner);
	const exits = [
		{label: 'Stop watching', shortLabel: 'Leave', onChoose: visit.leave},
		{label: 'Quit', onChoose: view.terminal.quit},
	];
	// A falling disc is five frames for each watcher, on the thread that the players need.
	const still = useMemo(() => ({...view, settings: {...view.settings, animation: false}}), [view]);

	return (
		<ViewContext value={still}>
			<GameScreen
				{...{table, note}}
				computer={learner.computer}
				viewer={seatViewer(undefined, names)}
				afterGame={[reviewItem(() => review(false)), ...exits]}
				onReview={review}
				onMenu={() => overlay(<WatchMenu {...{scene, exits}} />)}
			/>
		</ViewContext>
	);
}
