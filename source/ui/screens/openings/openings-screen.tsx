import {type ReactElement, useLayoutEffect, useMemo, useState} from 'react';
import {afterMoves} from '../../../coach/best-line.js';
import {freshSnapshot, twoHumans} from '../../../match/match.js';
import {countSeenBoard} from '../../../match/seen-board.js';
import {formatMoves} from '../../../notation/moves.js';
import {hintsFrom} from '../../../play/hints.js';
import {landingRow, newGame, rewind} from '../../../rules/game.js';
import {
	describeOwnColumn,
	describeOwnGames,
	type OwnResult,
	ownResults,
	remarkOnOpening,
} from '../../../study/openings.js';
import {drawHeader, hintedHeaderRows} from '../../kit/board/draw-header.js';
import {CoachStage, useCoachLayout} from '../../kit/coach/coach-stage.js';
import {useKeeping} from '../../kit/coach/use-keeping.js';
import {useRemark} from '../../kit/coach/use-remark.js';
import {statusOf} from '../../kit/match/status.js';
import {useCursor} from '../../kit/use-cursor.js';
import {describeFailure, type Task, useTask} from '../../kit/use-task.js';
import {useView} from '../../runtime/view.js';
import {bind} from '../../shell/bindings.js';
import {useNavigation} from '../../shell/navigation.js';
import type {ScreenProps} from '../../shell/routes.js';
import {useServices} from '../../shell/services.js';
import {useKeys} from '../../shell/use-keys.js';
import {useNews} from '../../shell/use-news.js';
import {useBack} from '../programme/use-back.js';
import {useScores} from '../review/use-analysis.js';
import {openingsKeys} from './keys.js';

type Props = ScreenProps['openings'];

const about: string =
	'Drop discs for both sides. Above each column is how the game would end with perfect play. ' +
	'"Win in 20" means that the player to move wins in 20 turns. In a small window, W is a win, D a ' +
	'draw and L a loss. The marked hole is the move that training teaches. As Red, you learn a ' +
	'reply to every move. As Yellow, you learn only the common ones.';

export function OpeningsScreen({start = newGame()}: Props): ReactElement {
	const services = useServices();
	const {engine, archive} = services;
	const {theme} = useView();
	const {open} = useNavigation();
	const {warning} = useNews();
	const [game, setGame] = useState(start);
	const {moves} = game;
	const cursor = useCursor(game, true, column => setGame(afterMoves(game, [column])));
	const scores = useScores(engine, game.outcome === 'open' ? game : undefined);
	const hints = game.outcome === 'open' ? hintsFrom(game, scores.value ?? []) : undefined;
	const results = useTask(
		useMemo(
			(): Task<OwnResult[]> => (signal, report) => ownResults(services, {signal}).then(report),
			[services],
		),
	).value;
	// The game in play may be copied here move by move.
	useLayoutEffect(() => {
		countSeenBoard(archive, game, [archive.lastGame()]);
	}, [archive, game]);

	const remark = useMemo(() => remarkOnOpening(game), [game]);
	const said = useKeeping(remark);
	const shown = useRemark(remark);
	const column = cursor.cursor?.column;
	const own = useMemo(() => {
		const hasRoom = column !== undefined && landingRow(game, column) !== undefined;
		return results?.length
			? [
					describeOwnGames(results, game.moves),
					hasRoom && describeOwnColumn(results, game.moves, column),
				]
			: [];
	}, [results, game, column]);
	const text =
		describeFailure(scores) ??
		warning ??
		cursor.refusal ??
		[said.text, ...own].filter(Boolean).join(' ');
	const coach = useCoachLayout(
		game.rules,
		{title: 'Openings', text, note: moves.length > 0 ? `Moves: ${formatMoves(moves)}` : undefined},
		{headerRows: hintedHeaderRows, mayHint: true},
	);

	const analyse = (): void =>
		open('review', {played: freshSnapshot(twoHumans, game), isAnalysis: true});
	const undo = moves.length > 0 ? (): void => setGame(rewind(game, moves.length - 1)) : undefined;
	const keys = useKeys(
		[
			...coach.keys,
			...shown.keys,
			...bind(openingsKeys, {...cursor, task: scores, undo, analyse}),
			...said.keys,
		],
		{
			about: () => ({paragraphs: [about]}),
			onBack: useBack(),
		},
	);
	const {drawing, header} = coach.layout;
	return (
		<CoachStage
			{...{coach, keys}}
			board={{...shown.board, game, cursor: cursor.cursor}}
			header={drawHeader(theme, drawing, header.height, {cursor: cursor.cursor, hints})}
			status={statusOf({game})}
		/>
	);
}
