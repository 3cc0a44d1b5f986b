import {type ReactElement, useSyncExternalStore} from 'react';
import type {TargetAt} from '../../runtime/targets.js';
import {useView} from '../../runtime/view.js';
import type {Layout} from '../layout.js';
import {Picture} from '../text.js';
import {drawBoard} from './draw-board.js';
import {columnAt} from './drawings.js';
import type {BoardView} from './pieces.js';
import {useMotion} from './use-motion.js';

/** Painted lines, which rest on the board. A function is asked again whenever the cursor moves. */
export type Header = readonly string[] | (() => readonly string[]);

type Props = {
	readonly layout: Layout;
	readonly board: Omit<BoardView, 'motion'>;
	readonly header: Header;
};

const never = (): (() => void) => (): void => undefined;

/** A board under its header. A moving cursor or disc renders this and nothing else. */
export function BoardPicture({layout, board, header}: Props): ReactElement {
	const {theme, terminal} = useView();
	const {game, cursor, marks, ghosts, firstGhost, gameId, endsMatch} = board;
	const motion = useMotion({game, gameId, endsMatch});
	useSyncExternalStore(cursor?.subscribe ?? never, () => cursor?.column);

	const {width, height} = layout.header;
	const above = (typeof header === 'function' ? header() : header).slice(0, height);
	const blank = Array<string>(height - above.length).fill('');
	const view = {game, cursor, marks, ghosts, firstGhost, motion};
	const lines = blank.concat(above, drawBoard(theme, layout.drawing, view));
	// A click on a column is that column's digit. With no cursor, the header is something else.
	const targetAt: TargetAt = ({column, row}) => {
		const digit = String(columnAt(layout.drawing, game.rules, column) + 1);
		return cursor || row >= height ? {run: () => terminal.press(digit)} : undefined;
	};
	return <Picture {...{lines, width, targetAt}} />;
}
