import {type ReactElement, useEffect} from 'react';
import {type Snapshot, turnOf} from '../../../match/match.js';
import {createTable} from '../../../match/table.js';
import {seatViewer} from '../../../match/viewer.js';
import type {Computer} from '../../../play/computer.js';
import {opponentOf} from '../../../rules/players.js';
import type {MenuItem, MenuItems} from '../../kit/menu/use-menu.js';
import {createInbox} from '../../kit/use-news.js';
import {useWatched} from '../../runtime/view.js';
import {type Navigation, useNavigation} from '../../shell/navigation.js';
import type {FriendScene, Visit} from '../../visit.js';
import {GameScreen} from '../game/game-screen.js';
import {useExits} from '../menu/exits.js';
import {MenuScreen} from '../menu/menu-screen.js';
import {OwnGame} from '../own-game/own-game.js';
import {QuestionScreen} from '../question/question-screen.js';
import {loadReview, reviewItem} from '../review/load.js';
import {describeFriend, rematchLabel} from './words.js';

type Props = {readonly visit: Visit; readonly scene: FriendScene};

/** The question lapses if the game ends first. */
function ResignQuestion({visit, scene, thenLeave}: Props & {thenLeave: boolean}): ReactElement {
	const {close} = useNavigation();
	const isOver = !turnOf(useWatched(scene.table));
	useEffect(() => {
		if (isOver) close?.();
	}, [isOver, close]);

	function resign(): void {
		visit.resign();
		if (thenLeave) visit.leave();
	}

	return (
		<QuestionScreen
			title={thenLeave ? 'Resign and leave?' : 'Resign this game?'}
			passages={[{text: `${scene.names[opponentOf(scene.colour)]} will win it.`}]}
			items={[
				{label: 'No, keep playing', onChoose: () => close?.()},
				{label: 'Yes, resign', onChoose: resign},
			]}
		/>
	);
}

/** What a seated guest can do about the game just now. `game` is the board's place on the stack. */
function useOffers({visit, scene}: Props, game: Navigation): {action?: MenuItem; exits: MenuItems} {
	const isOver = !turnOf(useWatched(scene.table));
	const hasFriend = scene.friend !== 'left';
	const ask = (thenLeave: boolean): void =>
		game.open(<ResignQuestion {...{visit, scene, thenLeave}} />);
	const exits = useExits(hasFriend && !isOver ? (): void => ask(true) : visit.leave);
	if (!hasFriend) return {exits};
	if (!isOver) return {action: {label: 'Resign', onChoose: () => ask(false)}, exits};

	function onChoose(): void {
		game.uncover();
		visit.offerRematch();
	}

	return {
		action: {id: 'rematch', label: rematchLabel(scene), shortLabel: 'Rematch', onChoose},
		exits,
	};
}

function FriendMenu({visit, game, ...props}: Props & {readonly game: Navigation}): ReactElement {
	const now = useWatched(visit);
	const scene = now.kind === 'friend' ? now : props.scene;
	const {action, exits} = useOffers({visit, scene}, game);
	const viewer = seatViewer(scene.colour, scene.names);
	return <MenuScreen match={useWatched(scene.table)} actions={[action]} {...{viewer, exits}} />;
}

/** A game against someone at another terminal. */
export function FriendGame({visit, scene, computer}: Props & {computer: Computer}): ReactElement {
	const {table, colour, names, returnCode} = scene;
	const game = useNavigation();
	const {action, exits} = useOffers({visit, scene}, game);

	// A shared table is not one guest's to clear.
	const onPlayOn = (snapshot: Snapshot): void =>
		game.open(<OwnGame sitting={{table: createTable(snapshot), computer, inbox: createInbox()}} />);

	return (
		<GameScreen
			{...{table, computer}}
			viewer={seatViewer(colour, names)}
			note={describeFriend(scene)}
			aside={returnCode && `Return code ${returnCode}`}
			afterGame={[
				action,
				reviewItem(() => game.open(loadReview({played: table.getState(), computer, onPlayOn}))),
				...exits,
			]}
			onMenu={() => game.overlay(<FriendMenu {...{visit, scene, game}} />)}
		/>
	);
}
