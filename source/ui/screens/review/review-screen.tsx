import {type ReactElement, useLayoutEffect} from 'react';
import {freshSnapshot, type Snapshot} from '../../../match/match.js';
import {countSeenBoard} from '../../../match/seen-board.js';
import {keyboardViewer, ownColourOf} from '../../../match/viewer.js';
import {type Game, landingRow, rewind} from '../../../rules/game.js';
import {lessonIdFor} from '../../../study/lessons/teaching.js';
import {isOnGame} from '../../../study/variations.js';
import {CoachStage, useCoachLayout} from '../../kit/coach/coach-stage.js';
import {useKeeping} from '../../kit/coach/use-keeping.js';
import {describeFailure} from '../../kit/use-task.js';
import {useView} from '../../runtime/view.js';
import {bind} from '../../shell/bindings.js';
import {useNavigation} from '../../shell/navigation.js';
import type {Route, ScreenProps} from '../../shell/routes.js';
import {useServices} from '../../shell/services.js';
import {useKeys} from '../../shell/use-keys.js';
import {drawReviewHeader, headerNeeds} from './header.js';
import {type ReviewControls, reviewKeys} from './keys.js';
import {headingRows, ReviewDetails, ReviewHeading} from './panel.js';
import {describeRanking} from './ranking.js';
import {canGoBack} from './state.js';
import {useBoard} from './use-board.js';
import {useMoment} from './use-moment.js';
import {useReviewState} from './use-review-state.js';
import {aboutReview, describeMoment, invitation} from './words.js';

type Props = ScreenProps['review'];

/** The status bar has the first few keys that apply, and then help and Esc. */
const mostKeys: number = 5;
const waysOut: number = 2;

/** A game's story, and the place to think about any board. */
export function ReviewScreen(props: Props): ReactElement {
	const {played} = props;
	const {engine, archive, analysed} = useServices();
	const {setUp = 0} = played;
	const isAnalysis = props.isAnalysis || played.game.moves.length <= setUp;
	const you = props.you ?? ownColourOf(keyboardViewer(played));
	const {size, theme, terminal} = useView();
	const {open, close, isOnTop} = useNavigation();

	const [state, dispatch] = useReviewState(played, {
		store: archive.variations,
		given: props.variations ?? [],
		tellsStory: !isAnalysis,
	});
	const moment = useMoment(engine, played, you, state);
	const {view, hasStepped, why, hints, ranking, cursor, task, ...board} = useBoard(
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
		if (isOwnLine) countSeenBoard(archive, shown, [archive.lastGame()]);
	}, [archive, isOwnLine, shown]);

	// With the values on, the move in question is the one that they are for.
	const {variations, review} = moment;
	const inQuestion = state.showsValues ? review[variations.at] : moment.ply;
	const badMove = (isOnGame(variations) && !hasStepped && inQuestion?.reason) || undefined;
	const lastOpen = (): Game => (isOpen ? shown : rewind(shown, shown.moves.length - 1));
	const {onPlayOn = (start: Snapshot): void => open('play-out', {start})} = props;
	const routes = {
		copy: (): Route => ['copy', {shown, variations}],
		editor: (): Route => ['board-editor', {from: shown, onDone: analyseBoard}],
		'play-on': (): Route => [
			'setup',
			{terms: played, position: {game: lastOpen(), setUp}, onStart: onPlayOn},
		],
	};

	function analyseBoard(made: Game): void {
		const snapshot = {...freshSnapshot(played.seats, made), setUp: made.moves.length};
		open('review', {...props, played: snapshot, variations: [], isAnalysis: true});
	}

	const {idea} = moment;
	const controls: ReviewControls = {
		...moment,
		isTold: state.focus !== undefined && !hasStepped,
		isOpen,
		hasPlay: isOpen || shown.moves.length > setUp,
		badMove,
		showsValues: state.showsValues,
		isThinking: ranking?.isThinking ?? false,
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
			open('retry', {
				reason: badMove,
				firstTry: isLegal ? column : undefined,
				onChange: trial => dispatch({type: 'keep', moves: trial.board.moves}),
			});
		},
		// At a mistake, what matters is the choice that was there.
		act(type): void {
			if (type === 'values') why.hide();
			dispatch({type, moves: (type !== 'aim' && badMove?.board.moves) || lastOpen().moves});
		},
		openLesson: idea && ((): void => open('lesson', {id: lessonIdFor(idea)})),
		open: screen => open(...routes[screen]()),
	};

	const problem = describeFailure(task) ?? cursor.refusal;
	const isBlank = moment.variations.line.length <= setUp;
	const said = useKeeping(why.remark ?? moment.remark);
	const coach = useCoachLayout(
		shown.rules,
		{
			title: problem || why.remark || !moment.remark ? undefined : moment.title,
			text:
				problem ??
				said.text ??
				(isBlank && !ranking ? invitation(variations, shown.rules) : undefined),
			note: describeMoment(moment, state),
			gist: ranking && describeRanking(ranking),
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
			coach={coach}
			keys={[...keys.slice(0, -waysOut).slice(0, mostKeys), ...keys.slice(-waysOut)]}
			board={view}
			header={drawReviewHeader(theme, coach.layout, moment, {cursor: cursor.cursor, hints})}
			heading={<ReviewHeading {...{played, isAnalysis, shown, moment}} />}
		>
			<ReviewDetails
				{...{moment, ranking}}
				height={coach.spareRows}
				hasWords={coach.lines.length > 0}
			/>
		</CoachStage>
	);
}
