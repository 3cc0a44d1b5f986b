import {type ReactElement, useLayoutEffect} from 'react';
import {turnOf} from '../../../match/match.js';
import {seatViewer} from '../../../match/viewer.js';
import {useMatch} from '../../kit/match/use-match.js';
import type {MenuItem, MenuItems} from '../../kit/menu/use-menu.js';
import {useView, useWatched} from '../../runtime/view.js';
import {type Navigation, useNavigation} from '../../shell/navigation.js';
import type {FriendScene, Visit} from '../../visit.js';
import {GameScreen} from '../game/game-screen.js';
import {useBellItem} from '../guest-settings/bell-item.js';
import type {Learner} from '../learn/desk.js';
import {useExits} from '../menu/exits.js';
import {MenuScreen} from '../menu/menu-screen.js';
import {reviewItem} from '../review/load.js';
import {LeaveQuestion, ResignQuestion} from './questions.js';
import {useReview} from './use-review.js';
import {describeGame, rematchLabel, riskOfLeaving} from './words.js';

type Props = {readonly visit: Visit; readonly scene: FriendScene};
type Offers = {readonly actions: MenuItems; readonly exits: MenuItems};

const narrowColumns: number = 60;

/** What a seated guest can do about the game just now. `game` is the board's place on the stack. */
function useOffers({visit, scene}: Props, game: Navigation): Offers {
	const isOver = !turnOf(useMatch(scene.table));
	const risk = !isOver && riskOfLeaving(scene);
	const exits = useExits(
		risk ? (): void => game.open(<LeaveQuestion {...{visit, scene, risk}} />) : visit.leave,
	);
	const asking = (type: 'claim' | 'offer-rematch'): Pick<MenuItem, 'onChoose'> => ({
		onChoose(): void {
			game.uncover();
			visit.ask({type});
		},
	});

	if (isOver) {
		const rematch = {id: 'rematch', label: rematchLabel(scene), shortLabel: 'Rematch'};
		return {actions: [scene.friend !== 'left' && {...rematch, ...asking('offer-rematch')}], exits};
	}

	const resign = (): void => game.open(<ResignQuestion {...{visit, scene}} />);
	const claim = scene.claim === 'now' && {label: 'Claim the win', ...asking('claim')};
	return {actions: [claim, {label: 'Resign', onChoose: resign}], exits};
}

function FriendMenu({visit, game, ...props}: Props & {readonly game: Navigation}): ReactElement {
	const now = useWatched(visit);
	const scene = now.kind === 'friend' ? now : props.scene;
	const {actions, exits} = useOffers({visit, scene}, game);
	const match = useWatched(scene.table);
	const isNarrow = useView().size.columns < narrowColumns;
	return (
		<MenuScreen
			match={match}
			note={describeGame(scene, match, isNarrow)}
			viewer={seatViewer(scene.colour, scene.names)}
			actions={[...actions, useBellItem()]}
			exits={exits}
		/>
	);
}

/** A game against someone at another terminal. */
export function FriendGame({visit, scene, learner}: Props & {learner: Learner}): ReactElement {
	const {table, colour, names, returnCode} = scene;
	const game = useNavigation();
	const {actions, exits} = useOffers({visit, scene}, game);
	const isNarrow = useView().size.columns < narrowColumns;
	const match = useMatch(table);
	// biome-ignore lint/correctness/useExhaustiveDependencies: a rematch closes whatever was open.
	useLayoutEffect(game.uncover, [match.gameId]);
	const review = useReview(table, learner, colour);
	return (
		<GameScreen
			table={table}
			computer={learner.computer}
			viewer={seatViewer(colour, names)}
			note={describeGame(scene, match, isNarrow)}
			aside={returnCode && `Return code ${returnCode}`}
			afterGame={[...actions, reviewItem(() => review(false)), ...exits]}
			onReview={review}
			onMenu={() => game.overlay(<FriendMenu {...{visit, scene, game}} />)}
		/>
	);
}
