import {isDeepStrictEqual} from 'node:util';
import {type ReactElement, useState} from 'react';
import type {PastGame} from '../match/history.js';
import {restart, type Seats, type Snapshot, twoHumans} from '../match/match.js';
import type {Watchable} from '../match/store.js';
import {createTable, type Table} from '../match/table.js';
import type {Computer} from '../play/computer.js';
import type {Game} from '../rules/game.js';
import type {Company} from './game/company.js';
import {type Destination, GameScreen} from './game/game-screen.js';
import {gameHelp} from './game/help.js';
import {MenuScreen} from './game/menu-screen.js';
import {SetupScreen} from './game/setup-screen.js';
import {statusOf} from './game/status.js';
import {useEngine} from './game/use-engine.js';
import {HelpScreen} from './help-screen.js';
import {HistoryScreen} from './history-screen.js';
import type {MenuItem} from './kit/menu-layout.js';
import {ReviewScreen} from './review/review-screen.js';
import {useView, useWatched} from './runtime/view.js';
import {useKeys} from './use-keys.js';
import {useNews} from './use-news.js';

export type Archive = {
	readonly pastGames: () => readonly PastGame[];
	readonly resume: (game: PastGame) => void;
	readonly notices: Watchable<readonly string[]>;
};

export type MatchAppProps = {
	readonly table: Table;
	readonly computer: Computer;
	readonly onQuit: () => void;
	/** Adds a way back to the screen that this one was opened from. */
	readonly onLeave?: (() => void) | undefined;
	readonly company?: Company | undefined;
	readonly archive?: Archive | undefined;
	/** Shown in the status bar until the first key. */
	readonly greeting?: string | undefined;
	/** Opens on this game's review, and quits on leaving it. */
	readonly review?: Game | undefined;
};

type Screen =
	| {readonly name: 'game' | Destination}
	| {readonly name: 'history'; readonly games: readonly PastGame[]; readonly index: number}
	| {readonly name: 'review'; readonly game: Game; readonly seats: Seats; readonly back?: Screen}
	| {readonly name: 'side-game'; readonly table: Table};

const board: Screen = {name: 'game'};

/** The game and every screen that opens from it. */
export function MatchApp(props: MatchAppProps): ReactElement {
	const {table, computer, onQuit, onLeave, company, archive, review} = props;
	const {theme, settings, isVisible} = useView();
	const match = useWatched(table);
	const [screen, show] = useState<Screen>(
		review ? {name: 'review', game: review, seats: twoHumans} : board,
	);
	const showsNotes = screen.name === 'game' || screen.name === 'history';
	const news = useNews(props.greeting, archive?.notices, showsNotes);
	const work = useEngine(table, computer, match, {
		isActive: isVisible && ['game', 'menu', 'help'].includes(screen.name),
		wantsHints: settings.hints && !company && screen.name === 'game',
	});
	useKeys(key => {
		if (key === 'q' && screen.name !== 'side-game') onQuit();
	});

	const close = (): void => show(board);
	function start(snapshot: Snapshot): void {
		// A shared table is not one guest's to clear.
		if (company) show({name: 'side-game', table: createTable(snapshot)});
		else if (table.dispatch({type: 'open', snapshot}).ok) close();
	}

	const newMatch: MenuItem = {label: 'New match', onChoose: () => start(restart(match))};
	const changeOpponent: MenuItem = {
		label: 'Change opponent',
		shortLabel: 'Opponent',
		onChoose: () => show({name: 'setup'}),
	};
	const exits: MenuItem[] = [
		...(onLeave ? [{label: 'Leave this game', shortLabel: 'Leave', onChoose: onLeave}] : []),
		{label: 'Quit', onChoose: onQuit},
	];

	function afterGameItems(): MenuItem[] {
		const reviewItem: MenuItem = {
			label: 'Review this game',
			shortLabel: 'Review',
			onChoose: () => show({name: 'review', game: match.game, seats: match.seats, back: board}),
		};
		if (company) return [...company.afterGameItems, reviewItem, ...exits];
		const rematch: MenuItem = {label: 'Rematch', onChoose: () => table.dispatch({type: 'rematch'})};
		return [rematch, newMatch, reviewItem, changeOpponent, ...exits];
	}

	function menuActions(): MenuItem[] {
		if (company) {
			return company.menuItems.map(item => ({
				...item,
				onChoose(step: 1 | -1): void {
					close();
					item.onChoose(step);
				},
			}));
		}

		if (!archive) return [newMatch, changeOpponent];
		const onChoose = (): void => show({name: 'history', games: archive.pastGames(), index: 0});
		return [newMatch, changeOpponent, {label: 'History', onChoose}];
	}

	function reviewPast({game, seats}: PastGame, list: Screen & {name: 'history'}): void {
		const isInPlay = game.outcome === 'open' && isDeepStrictEqual(game, match.game);
		// That is as good as a hint. Noting it saves the game anew, which outdates the list.
		if (isInPlay) table.dispatch({type: 'hint', revision: match.revision});
		const games = (isInPlay && archive?.pastGames()) || list.games;
		show({name: 'review', game, seats, back: {...list, games}});
	}

	switch (screen.name) {
		case 'game':
			return (
				<GameScreen
					{...{table, match, work, company, news}}
					afterGameItems={afterGameItems()}
					onOpen={name => show({name})}
				/>
			);
		case 'menu':
			return <MenuScreen {...{match, company, exits}} actions={menuActions()} onClose={close} />;
		case 'setup':
			return <SetupScreen seats={match.seats} onStart={start} onClose={close} />;
		case 'help':
			return (
				<HelpScreen
					help={gameHelp(theme, !company)}
					status={statusOf(theme, match)}
					onClose={close}
				/>
			);
		case 'history':
			return (
				<HistoryScreen
					games={screen.games}
					initialIndex={screen.index}
					status={statusOf(theme, match)}
					note={news.warning}
					onResume={game => {
						archive?.resume(game);
						close();
					}}
					onReview={(past, index) => reviewPast(past, {...screen, index})}
					onClose={close}
				/>
			);
		case 'review':
			return (
				<ReviewScreen
					game={screen.game}
					seats={screen.seats}
					engine={computer.engine}
					onPlayOn={start}
					onClose={() => (screen.back ? show(screen.back) : onQuit())}
				/>
			);
		case 'side-game':
			return <MatchApp table={screen.table} {...{computer, onQuit}} onLeave={close} />;
	}
}
