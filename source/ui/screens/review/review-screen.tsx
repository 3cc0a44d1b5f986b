import {type ReactElement, useLayoutEffect} from 'react';
import {freshSnapshot, type Position, type Snapshot} from '../../../match/match.js';
import {countSeenBoard} from '../../../match/seen-board.js';
import type {Store} from '../../../match/store.js';
import {keyboardViewer, ownColourOf} from '../../../match/viewer.js';
import type {Computer} from '../../../play/computer.js';
import {type Game, landingRow, type Moves, rewind} from '../../../rules/game.js';
import type {Colour} from '../../../rules/players.js';
import {isOnGame} from '../../../study/variations.js';
import {CoachStage, useCoachLayout} from '../../kit/coach/coach-stage.js';
import {useKeeping} from '../../kit/coach/use-keeping.js';
import {describeFailure} from '../../kit/use-task.js';
import {useView} from '../../runtime/view.js';
import {bind} from '../../shell/bindings.js';
import {useNavigation} from '../../shell/navigation.js';
import {useKeys} from '../../shell/use-keys.js';
import {BoardEditorScreen} from '../board-editor/board-editor-screen.js';
import {CopyScreen} from '../copy/copy-screen.js';
import type {Learner} from '../learn/desk.js';
import {loadLessonFor} from '../learn/load.js';
import {SetupScreen} from '../setup/setup-screen.js';
import {RetryScreen} from '../trial/retry-screen.js';
import {drawReviewHeader, headerNeeds} from './header.js';
import {type ReviewControls, reviewKeys} from './keys.js';
import {headingRows, ReviewDetails, ReviewHeading} from './panel.js';
import {canGoBack} from './state.js';
import {useBoard} from './use-board.js';
import {useMoment} from './use-moment.js';
import {useReviewState} from './use-review-state.js';
import {aboutReview, describeMoment, invitation} from './words.js';

export type ReviewProps = {
	readonly played: Snapshot;
	/** Lines that came with the game's text. */
	readonly variations?: readonly Moves[] | undefined;
	readonly computer: Computer;
	readonly onPlayOn: (snapshot: Snapshot) => void;
	/** Opens on the last board, and not on the story. */
	readonly isAnalysis?: boolean;
	/** By default, the one person who played. */
	readonly you?: Colour | undefined;
	/** Their lines are kept in their archive, and the review links to their lessons. */
	readonly learner?: Learner | undefined;
	/** Is kept at the position that quitting should leave in the terminal. */
	readonly analysed?: Store<Position | undefined> | undefined;
};

/** A game's story, and the place to think about any board. */
export function ReviewScreen(props: ReviewProps): ReactElement {
	const {played, computer, onPlayOn, analysed, learner} = props;
	const {engine} = computer;
	const {setUp = 0} = played;
	const isAnalysis = props.isAnalysis || played.game.moves.length <= setUp;
	const you = props.you ?? ownColourOf(keyboardViewer(played));
	const {size, theme, terminal} = useView();
	const {open, close, isOnTop} = useNavigation();

	const archive = learner?.archive;
	const [state, dispatch] = useReviewState(played, {
		store: archive?.variations,
		given: props.variations ?? [],
		tellsStory: !isAnalysis,
	});
	const moment = useMoment(engine, played, you, state);
	const {view, hasStepped, why, hints, cursor, task, ...board} = useBoard(
		engine,
		moment,
		state,
		dispatch,
	);
	const shown = view.game;
	const isOpen = shown.outcome === 'open';

	const isOwnLine = isAnalysis || !isOnGame(moment.variations);
	useLayoutEffect(() => {
		if (isOnTop) analysed?.setState(isOwnLine ? {game: shown, setUp} : undefined);
	}, [analysed, isOnTop, isOwnLine, shown, setUp]);
	useLayoutEffect(() => (): void => analysed?.setState(undefined), [analysed]);
	// The game in play may be in another window, and copied here move by move.
	useLayoutEffect(() => {
		if (archive && isOwnLine) countSeenBoard(archive, shown, [archive.lastGame()]);
	}, [archive, isOwnLine, shown]);

	// With the values on, the move in question is the one that they are for.
	const {variations, review} = moment;
	const inQuestion = state.showsValues ? review[variations.at] : moment.ply;
	const badMove = (isOnGame(variations) && !hasStepped && inQuestion?.reason) || undefined;
	const lastOpen = (): Game => (isOpen ? shown : rewind(shown, shown.moves.length - 1));
	const screens = {
		copy: () => <CopyScreen shown={shown} variations={variations} />,
		editor: () => <BoardEditorScreen from={shown} onDone={analyseBoard} />,
		'play-on': () => (
			<SetupScreen terms={played} position={{game: lastOpen(), setUp}} onStart={onPlayOn} />
		),
	};

	function analyseBoard(made: Game): void {
		const snapshot = {...freshSnapshot(played.seats, made), setUp: made.moves.length};
		open(<ReviewScreen {...props} played={snapshot} variations={[]} isAnalysis />);
	}

	const {idea} = moment;
	const controls: ReviewControls = {
		...moment,
		isTold: state.focus !== undefined && !hasStepped,
		isOpen,
		hasPlay: isOpen || shown.moves.length > setUp,
		badMove,
		why,
		task,
		dispatch(action): void {
			// The story may have moved the board since the state last changed.
			if (moment.part) dispatch({type: 'visit', moves: moment.game.moves});
			dispatch(action);
		},
		drop: cursor.drop,
		retry(column?: number): void {
			if (!badMove) return;
			const isLegal = column !== undefined && landingRow(badMove.board, column) !== undefined;
			open(
				<RetryScreen
					engine={engine}
					reason={badMove}
					firstTry={isLegal ? column : undefined}
					onChange={trial => dispatch({type: 'keep', moves: trial.board.moves})}
				/>,
			);
		},
		// At a mistake, what matters is the choice that was there.
		act: type =>
			dispatch({type, moves: (type !== 'aim' && badMove?.board.moves) || lastOpen().moves}),
		openLesson: idea && learner?.openProgress && ((): void => open(loadLessonFor(learner, idea))),
		open: screen => open(screens[screen]()),
	};

	const problem = describeFailure(task) ?? cursor.refusal;
	const isBlank = moment.variations.line.length <= setUp;
	const said = useKeeping(why.remark ?? moment.remark, learner?.openProgress);
	const coach = useCoachLayout(
		shown.rules,
		{
			title: problem || why.remark || !moment.remark ? undefined : moment.title,
			text: problem ?? said.text ?? (isBlank ? invitation(variations, shown.rules) : undefined),
			note: describeMoment(moment, state),
		},
		{...headerNeeds(hints), headingRows: headingRows(size)},
	);
	const keys = useKeys(
		[...coach.keys, ...said.keys, ...board.keys, ...bind(reviewKeys, controls)],
		{
			about: () => ({paragraphs: aboutReview(theme, moment.review, played)}),
			onBack(): void {
				if (why.next !== 'why') why.hide();
				else if (canGoBack(state)) dispatch({type: 'back'});
				else (close ?? terminal.quit)();
			},
		},
	);

	return (
		<CoachStage
			{...{coach, keys}}
			board={view}
			header={drawReviewHeader(theme, coach.layout, moment, {cursor: cursor.cursor, hints})}
			heading={<ReviewHeading {...{played, isAnalysis, shown, moment}} />}
		>
			<ReviewDetails moment={moment} height={coach.spareRows} hasWords={coach.lines.length > 0} />
		</CoachStage>
	);
}
