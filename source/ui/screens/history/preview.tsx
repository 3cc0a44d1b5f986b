import {Box} from 'ink';
import type {ReactElement} from 'react';
import type {PastGame} from '../../../match/history.js';
import {gameNumberOf} from '../../../match/match.js';
import {describeMatchWin, describePoints} from '../../../match/summary.js';
import {formatDate} from '../../../text/time-zones.js';
import {count} from '../../../text/words.js';
import {drawBoard} from '../../kit/board/draw-board.js';
import {boardHeight, boardWidth, smallestDrawing} from '../../kit/board/drawings.js';
import type {Extent} from '../../kit/page.js';
import {Paragraph, Picture} from '../../kit/text.js';
import {useView} from '../../runtime/view.js';

export const previewRoom: Extent = {
	width: boardWidth(smallestDrawing),
	height: boardHeight(smallestDrawing),
};

/** The chosen game's board, and as much about it as there are rows for. */
export function Preview({past}: {readonly past: PastGame}): ReactElement {
	const {theme, settings} = useView();
	const {game, aids, playedAt} = past;
	const length = count(game.moves.length, 'move');
	return (
		<Box flexDirection="column" flexShrink={0} width={previewRoom.width}>
			<Picture lines={drawBoard(theme, smallestDrawing, {game})} />
			<Paragraph>{describeMatchWin(past) ?? describePoints(past)}</Paragraph>
			<Paragraph color="muted">{`Game ${gameNumberOf(past)}, ${length}`}</Paragraph>
			<Paragraph color="muted">
				{formatDate(playedAt, settings.timeZone) + (aids.length > 0 ? ', aided' : '')}
			</Paragraph>
		</Box>
	);
}
