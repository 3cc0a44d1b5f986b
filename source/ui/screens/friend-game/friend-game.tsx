import {type ReactElement, useLayoutEffect} from 'react';
import {turnOf} from '../../../match/match.js';
import {seatViewer} from '../../../match/viewer.js';
import type {FriendScene, Visit} from '../../../protocol/visit.js';
import {useMatch} from '../../kit/match/use-match.js';
import type {MenuItem, MenuItems} from '../../kit/menu/use-menu.js';
import {useView, useWatched} from '../../runtime/view.js';
import {useNavigation} from '../../shell/navigation.js';
import type {ScreenProps} from '../../shell/routes.js';
import {GameScreen} from '../game/game-screen.js';
import {reviewItem, useExits} from '../menu/items.js';
import {MenuScreen} from '../menu/menu-screen.js';
import {leaveQuestion, resignQuestion} from './questions.js';
import {describeGame, rematchLabel, riskOfLeaving} from './words.js';

type Props = {readonly visit: Visit; readonly scene: FriendScene};
type Offers = {readonly actions: MenuItems; readonly exits: MenuItems};

const narrowColumns: number = 60;

/** What a seated guest can do about the game just now. `uncover` goes back to the board. */
function useOffers({visit, scene}: Props, uncover: () => void): Offers {
	// The questions are reached only through the menu, whose place they take.
	const {replace} = useNavigation();
	const isOver = !turnOf(useMatch(scene.table));
	const risk = !isOver && riskOfLeaving(scene);
	const exits = useExits(
		risk
			? (): void => replace('question', leaveQuestion(visit, scene, risk, uncover))
			: visit.leave,
	);
	const asking = (type: 'claim' | 'offer-rematch'): Pick<MenuItem, 'onChoose'> => ({
		onChoose(): void {
			uncover();
			visit.ask({type});
		},
	});

	if (isOver) {
		const canRematch = scene.allowsRematch && scene.friend !== 'left' && scene.friend !== 'removed';
		const rematch = {id: 'rematch', label: rematchLabel(scene), shortLabel: 'Rematch'};
		return {actions: [canRematch && {...rematch, ...asking('offer-rematch')}], exits};
	}

	const resign = (): void => replace('question', resignQuestion(visit, scene, uncover));
	const claim = scene.claim === 'now' && {label: 'Claim the win', ...asking('claim')};
	return {actions: [claim, {label: 'Resign', onChoose: resign}], exits};
}

export function FriendMenu({visit, uncover, ...props}: ScreenProps['friend-menu']): ReactElement {
	const now = useWatched(visit);
	const scene = now.kind === 'friend' ? now : props.scene;
	const {actions, exits} = useOffers({visit, scene}, uncover);
	const match = useWatched(scene.table);
	const isNarrow = useView().size.columns < narrowColumns;
	return (
		<MenuScreen
			{...{actions, exits}}
			table={scene.table}
			settings="friend-game"
			note={describeGame(scene, match, isNarrow)}
			viewer={seatViewer(scene.colour, scene.names)}
		/>
	);
}

/** A game against someone at another terminal. */
export function FriendGame({visit, scene}: Props): ReactElement {
	const {table, colour, names, returnCode} = scene;
	const {open, overlay, uncover} = useNavigation();
	const {actions, exits} = useOffers({visit, scene}, uncover);
	const isNarrow = useView().size.columns < narrowColumns;
	const match = useMatch(table);
	// biome-ignore lint/correctness/useExhaustiveDependencies: a rematch closes whatever was open.
	useLayoutEffect(uncover, [match.gameId]);
	const review = (isAnalysis: boolean): void =>
		open('review', {played: table.getState(), you: colour, isAnalysis});
	return (
		<GameScreen
			table={table}
			viewer={seatViewer(colour, names)}
			note={describeGame(scene, match, isNarrow)}
			aside={returnCode ? `Return code ${returnCode}` : scene.league}
			afterGame={[...actions, reviewItem(() => review(false)), ...exits]}
			onReview={review}
			onMenu={() => overlay('friend-menu', {visit, scene, uncover})}
		/>
	);
}
