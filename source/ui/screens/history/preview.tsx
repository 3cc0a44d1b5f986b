import {Box} from 'ink';
import type {ReactElement} from 'react';
import type {PastGame} from '../../../match/history.js';
import {gameNumberOf} from '../../../match/match.js';
import {describeMatchWin, describePoints} from '../../../match/summary.js';
import {nameIfOther} from '../../../notation/rules-name.js';
import {formatDate} from '../../../text/time-zones.js';
import {count} from '../../../text/words.js';
import {drawBoard} from '../../kit/board/draw-board.js';
import {boardWidth, smallestDrawing} from '../../kit/board/drawings.js';
import {Paragraph, Picture} from '../../kit/text.js';
import {useView} from '../../runtime/view.js';

const narrowestPreview: number = 23;

/** Room for any of these games, so that the list keeps its width as the pointer moves. */
export function previewWidthFor(games: readonly PastGame[]): number {
	const widthOf = ({game}: PastGame): number => boardWidth(smallestDrawing, game.rules);
	return games.reduce((most, past) => Math.max(most, widthOf(past)), narrowestPreview);
}

/** The chosen game's board, and as much about it as there are rows for. */
export function Preview({past}: {readonly past: PastGame}): ReactElement {
	const {theme, settings} = useView();
	const {game, aids, playedAt} = past;
	const board = nameIfOther(game.rules);
	const length = count(game.moves.length, 'move');
	return (
		<Box flexDirection="column" flexShrink={0} width={previewWidthFor([past])}>
			<Picture lines={drawBoard(theme, smallestDrawing, {game})} />
			<Paragraph>{describeMatchWin(past) ?? describePoints(past)}</Paragraph>
			{board && <Paragraph color="muted">{`Board ${board}`}</Paragraph>}
			<Paragraph color="muted">{`Game ${gameNumberOf(past)}, ${length}`}</Paragraph>
			<Paragraph color="muted">
				{formatDate(playedAt, settings.timeZone) + (aids.length > 0 ? ', with help' : '')}
			</Paragraph>
		</Box>
	);
}
