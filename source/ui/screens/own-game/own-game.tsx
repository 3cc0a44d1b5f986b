import type {ReactElement} from 'react';
import {type Snapshot, turnOf} from '../../../match/match.js';
import {keyboardViewer} from '../../../match/viewer.js';
import {useMatch} from '../../kit/match/use-match.js';
import type {MenuItem} from '../../kit/menu/use-menu.js';
import {useNavigation} from '../../shell/navigation.js';
import type {ScreenProps} from '../../shell/routes.js';
import {useServices} from '../../shell/services.js';
import {useNews} from '../../shell/use-news.js';
import {GameScreen} from '../game/game-screen.js';
import {reviewItem, useExits} from '../menu/items.js';
import {askToStart} from './new-match-question.js';
import {useSuggestion} from './use-suggestion.js';

type Props = ScreenProps['game'];

/** A game at this keyboard, between two people or against the computer. */
export function OwnGame({onLeave}: Props): ReactElement {
	const {table, archive} = useServices();
	const navigation = useNavigation();
	const {open, overlay, uncover, close} = navigation;
	const match = useMatch(table);
	const viewer = keyboardViewer(match);
	const {greeting, warning} = useNews();
	const suggestion = useSuggestion(match, archive);
	const exits = useExits(onLeave ?? close);

	function start(snapshot: Snapshot): void {
		askToStart(navigation, table.getState(), () => {
			table.dispatch({type: 'open', snapshot});
			uncover();
		});
	}

	function review(isAnalysis: boolean): void {
		const played = table.getState();
		// Analysing the game in play is as good as a hint.
		if (turnOf(played)) table.dispatch({type: 'hint', revision: played.revision});
		open('review', {played, isAnalysis, onPlayOn: start});
	}

	const openSetup = (wantsComputer: boolean): void =>
		open('setup', {terms: suggestion?.terms ?? match, wantsComputer, onStart: start});
	const openLearn = (): void => open('learn', {});
	const newMatch: MenuItem = {label: 'New match', onChoose: () => openSetup(false)};
	const actions: MenuItem[] = [
		newMatch,
		{label: 'History', onChoose: () => open('history', {onPlayOn: start})},
		{label: 'Analyse', onChoose: () => review(true)},
		{label: 'Learn', onChoose: openLearn},
	];

	return (
		<GameScreen
			{...{table, viewer, warning}}
			note={greeting ?? suggestion?.note}
			afterGame={[
				{label: 'Rematch', onChoose: () => table.dispatch({type: 'rematch'})},
				newMatch,
				reviewItem(() => review(false)),
				...exits,
			]}
			onMenu={() => overlay('menu', {table, viewer, settings: 'own-game', actions, exits})}
			onSetup={() => openSetup(true)}
			onLearn={openLearn}
			lastGame={archive}
			onReview={review}
		/>
	);
}
