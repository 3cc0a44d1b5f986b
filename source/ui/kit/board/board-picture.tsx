import {type ReactElement, useSyncExternalStore} from 'react';
import {useView} from '../../runtime/view.js';
import type {Layout} from '../layout.js';
import {Picture} from '../text.js';
import {drawBoard} from './draw-board.js';
import type {BoardView} from './pieces.js';
import {useFall} from './use-fall.js';

/** Painted lines, which rest on the board. A function is asked again whenever the cursor moves. */
export type Header = readonly string[] | (() => readonly string[]);

type Props = {
	readonly layout: Layout;
	readonly board: Omit<BoardView, 'fallingRow'>;
	readonly header: Header;
};

const never = (): (() => void) => (): void => undefined;

/** A board under its header. A moving cursor or a falling disc renders this and nothing else. */
export function BoardPicture({layout, board, header}: Props): ReactElement {
	const {theme} = useView();
	const {game, cursor, marks, ghosts, firstGhost} = board;
	const fallingRow = useFall(game);
	useSyncExternalStore(cursor?.subscribe ?? never, () => cursor?.column);

	const {width, height} = layout.header;
	const above = (typeof header === 'function' ? header() : header).slice(0, height);
	const blank = Array<string>(height - above.length).fill('');
	const view = {game, cursor, marks, ghosts, firstGhost, fallingRow};
	const lines = blank.concat(above, drawBoard(theme, layout.drawing, view));
	return <Picture lines={lines} width={width} />;
}
