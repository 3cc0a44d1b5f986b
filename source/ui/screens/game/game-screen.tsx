import {type ReactElement, useState, useSyncExternalStore} from 'react';
import type {LastGame} from '../../../match/history.js';
import {turnOf} from '../../../match/match.js';
import type {Table} from '../../../match/table.js';
import {ownColourOf, peopleOf, type Viewer} from '../../../match/viewer.js';
import {describeAbsentBot} from '../../../play/computer.js';
import type {Cursor} from '../../kit/board/pieces.js';
import {useKeeping} from '../../kit/coach/use-keeping.js';
import {useRemark} from '../../kit/coach/use-remark.js';
import {useWhy} from '../../kit/coach/use-why.js';
import type {CursorControls} from '../../kit/cursor-keys.js';
import {MatchStage, useMatchRoom} from '../../kit/match/match-stage.js';
import {useMatch} from '../../kit/match/use-match.js';
import {type MenuItems, useMenu} from '../../kit/menu/use-menu.js';
import {describeFailure} from '../../kit/use-task.js';
import {useView} from '../../runtime/view.js';
import {bind} from '../../shell/bindings.js';
import {useNavigation} from '../../shell/navigation.js';
import {useServices} from '../../shell/services.js';
import {useEveryKey, useGuard} from '../../shell/use-bindings.js';
import {useKeys} from '../../shell/use-keys.js';
import {type GameControls, gameKeys, offersOf} from './keys.js';
import {useEngine} from './use-engine.js';
import {useSureQuestion} from './use-sure-question.js';
import {aboutGame, describeTurn} from './words.js';

type Props = {
	readonly table: Table;
	readonly viewer: Viewer;
	/** For the status bar. */
	readonly note: string | undefined;
	readonly warning?: string | undefined;
	/** A short line for the panel. */
	readonly aside?: string | undefined;
	readonly afterGame: MenuItems;
	readonly onMenu: () => void;
	readonly onSetup?: () => void;
	readonly onLearn?: (() => void) | undefined;
	readonly lastGame?: LastGame | undefined;
	readonly onReview?: (isAnalysis: boolean) => void;
};

function cursorOn({getState, subscribe}: Table, {colours}: Viewer): Cursor | undefined {
	const turn = turnOf(getState());
	const colour = turn && (colours.includes(turn) ? turn : colours[0]);
	if (!colour) return undefined;
	return {
		colour,
		isWaiting: colour !== turn,
		subscribe,
		get column(): number {
			return getState().cursors[colour];
		},
	};
}

/** The board in play, for any viewer of any table. */
export function GameScreen(props: Props): ReactElement {
	const {table, viewer, warning, aside} = props;
	const computer = useServices();
	const view = useView();
	const {settings, changeSettings} = view;
	const {isOnTop} = useNavigation();
	const match = useMatch(table);
	const {hints, ...engine} = useEngine(table, computer, settings.hints && viewer.mayHint);
	const why = useWhy(computer.engine, match.game, ownColourOf(viewer), peopleOf(match, viewer));
	const task = why.task.failure ? why.task : engine.task;
	const cursor = cursorOn(table, viewer);
	// The note tells of the hint under the cursor.
	useSyncExternalStore(table.subscribe, () => hints && cursor?.column);
	const isAfterGame = isOnTop && !turnOf(match);
	const menu = useMenu(isAfterGame ? props.afterGame : []);
	useGuard(!turnOf(match));

	const [refusal, setRefusal] = useState<{text: string; revision: number}>();
	const complain = (text: string): void => setRefusal({text, revision: match.revision});
	useEveryKey(() => refusal && setRefusal(undefined));

	const by = viewer.colours;
	const board: CursorControls = {
		columns: match.game.rules.columns,
		cursor,
		aim: column => table.dispatch({type: 'aim', by, column}),
		drop(column: number): void {
			// The window is too small to show this board.
			if (room.layout.lacking) return;
			const dropped = table.dispatch({type: 'drop', by, column});
			if (!dropped.ok && dropped.reason === 'column-full') {
				complain(`Column ${column + 1} is full.`);
			}
		},
	};
	const {drop, question} = useSureQuestion(match, board);
	const controls: GameControls = {
		...board,
		drop,
		match,
		viewer,
		task,
		travel: type => table.dispatch({type}).ok || complain(`There is nothing to ${type}.`),
		hasLastGame: props.lastGame?.hasLastGame() ?? false,
		bringBack: () => props.lastGame?.bringBack() || complain('There is nothing to undo.'),
		openLearn: props.onLearn,
		toggleHints: () => changeSettings({hints: !settings.hints}),
		why: {
			...why,
			ask(): void {
				table.dispatch({type: 'hint', revision: match.revision});
				why.ask();
			},
		},
		openReview: props.onReview,
		openSetup: props.onSetup,
		openMenu: props.onMenu,
	};
	const said = useKeeping(why.remark);
	const shown = useRemark(why.remark);
	const room = useMatchRoom(match.game.rules, viewer, cursor, describeFailure(task) ?? said.text);
	const keys = useKeys(
		question?.keys ?? [
			...room.speech.keys,
			...said.keys,
			...shown.keys.filter(({keys, applies}) => applies && keys.includes('d')),
			...menu.keys,
			...bind(gameKeys, controls),
		],
		{
			about: () => ({
				paragraphs: aboutGame(match.game.rules, viewer, view),
				table,
				names: peopleOf(match, viewer),
			}),
		},
	);

	const note =
		question?.text ??
		(refusal?.revision === match.revision ? refusal.text : undefined) ??
		describeAbsentBot(match, computer) ??
		props.note ??
		describeTurn(match, viewer, cursor, hints);
	return (
		<MatchStage
			advice={shown.board}
			{...{match, viewer, room, cursor, hints, note, warning, aside, keys}}
			offers={offersOf(controls)}
			menu={isAfterGame ? menu : question?.menu}
		/>
	);
}
