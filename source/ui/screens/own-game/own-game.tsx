import type {ReactElement} from 'react';
import {hasScoreAtStake, restart, type Snapshot, turnOf} from '../../../match/match.js';
import {keyboardViewer} from '../../../match/viewer.js';
import {useMatch} from '../../kit/match/use-match.js';
import type {MenuItem, MenuItems} from '../../kit/menu/use-menu.js';
import {useNews} from '../../kit/use-news.js';
import {useWatched} from '../../runtime/view.js';
import {useNavigation} from '../../shell/navigation.js';
import type {Sitting} from '../../sitting.js';
import {GameScreen} from '../game/game-screen.js';
import {HistoryScreen} from '../history/history-screen.js';
import {learnItem} from '../learn/load.js';
import {useExits} from '../menu/exits.js';
import {MenuScreen} from '../menu/menu-screen.js';
import {loadReview, reviewItem} from '../review/load.js';
import {SetupScreen} from '../setup/setup-screen.js';
import {NewMatchQuestion} from './new-match-question.js';
import {useSuggestion} from './use-suggestion.js';

type Props = {
	readonly sitting: Sitting;
	/** Where "Leave this game" goes, if not to the screen below. */
	readonly onLeave?: () => void;
};

type MenuProps = Pick<Props, 'sitting'> & {readonly actions: MenuItems; readonly exits: MenuItems};

function OwnMenu({sitting, ...items}: MenuProps): ReactElement {
	const match = useWatched(sitting.table);
	return <MenuScreen match={match} viewer={keyboardViewer(match)} {...items} />;
}

/** A game at this keyboard, between two people or against the computer. */
export function OwnGame({sitting, onLeave}: Props): ReactElement {
	const {table, computer, inbox, archive, analysed} = sitting;
	const {open, overlay, uncover, close} = useNavigation();
	const match = useMatch(table);
	const {greeting, warning} = useNews(inbox);
	const suggestion = useSuggestion(match, archive);
	const exits = useExits(onLeave ?? close);

	function start(snapshot: Snapshot): void {
		function onYes(): void {
			table.dispatch({type: 'open', snapshot});
			uncover();
		}

		const now = table.getState();
		if (hasScoreAtStake(now)) open(<NewMatchQuestion match={now} onYes={onYes} />);
		else onYes();
	}

	const openSetup = (): void =>
		open(<SetupScreen terms={suggestion?.terms ?? match} onStart={start} />);
	const newMatch: MenuItem = {label: 'New match', onChoose: () => start(restart(table.getState()))};
	const changeOpponent = {label: 'Change opponent', shortLabel: 'Opponent', onChoose: openSetup};
	const history: MenuItem | undefined = archive && {
		label: 'History',
		onChoose: () => open(<HistoryScreen {...{sitting, archive}} onPlayOn={start} />),
	};

	function review(isAnalysis: boolean): void {
		const played = table.getState();
		// Analysing the game in play is as good as a hint.
		if (turnOf(played)) table.dispatch({type: 'hint', revision: played.revision});
		open(loadReview({played, computer, isAnalysis, analysed, onPlayOn: start, learner: sitting}));
	}

	const analyse: MenuItem = {label: 'Analyse', onChoose: () => review(true)};
	const learn = learnItem(sitting, open);
	const actions = [newMatch, changeOpponent, history, analyse, learn];

	return (
		<GameScreen
			{...{table, computer, warning}}
			viewer={keyboardViewer(match)}
			note={greeting ?? suggestion?.note}
			afterGame={[
				{label: 'Rematch', onChoose: () => table.dispatch({type: 'rematch'})},
				newMatch,
				reviewItem(() => review(false)),
				changeOpponent,
				...exits,
			]}
			onMenu={() => overlay(<OwnMenu {...{sitting, actions, exits}} />)}
			onSetup={openSetup}
			onLearn={learn && (() => learn.onChoose(1))}
			lastGame={archive}
			onReview={review}
			openProgress={sitting.openProgress}
		/>
	);
}
