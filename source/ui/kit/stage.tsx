import {Box} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import {wrap} from '../../text/fit.js';
import {BoardPicture, type Header} from './board/board-picture.js';
import type {BoardView} from './board/pieces.js';
import type {Layout} from './layout.js';
import {MenuStrip, stripRows} from './menu/menu-strip.js';
import type {MenuState} from './menu/use-menu.js';
import {Page} from './page.js';
import {type Bar, StatusBar, useNote} from './status-bar.js';
import {Paragraph} from './text.js';

type Props = {
	readonly layout: Layout;
	readonly board: Omit<BoardView, 'motion'>;
	readonly header: Header;
	readonly bar: Bar;
	/** A menu under the status, for a window with no panel. */
	readonly strip?: MenuState | undefined;
	/** The panel, if the layout has one. */
	readonly children?: ReactNode;
};

/** Every screen that shows a board. */
export function Stage({layout, board, header, bar, strip, children}: Props): ReactElement {
	const {panel, footer} = layout;
	const {top, left, width} = layout.header;
	// A note may be a question that the menu answers, so it keeps its rows.
	const note = useNote(bar.note);
	const noteRows = strip && note ? wrap(note, footer.width).length : 0;
	const stripRoom = Math.max(1, footer.height - 1 - noteRows);
	const stripHeight = strip ? Math.min(stripRows(strip.items, footer.width).length, stripRoom) : 0;

	if (layout.lacking) {
		const {columns, rows} = layout.lacking;
		return (
			<Page title="Window too small" {...bar}>
				<Paragraph>{`This board needs a window ${columns} wide and ${rows} high.`}</Paragraph>
			</Page>
		);
	}

	return (
		<Box flexDirection="column" marginTop={top}>
			<Box height={footer.top - top} marginLeft={left} flexShrink={0}>
				<BoardPicture layout={layout} board={board} header={header} />
				{panel && (
					<Box
						marginLeft={panel.left - left - width}
						marginTop={panel.top - top}
						width={panel.width}
						flexShrink={0}
						flexDirection="column"
						overflowY="hidden"
					>
						{children}
					</Box>
				)}
			</Box>
			<Box marginLeft={footer.left}>
				<StatusBar
					{...bar}
					width={footer.width}
					height={footer.height - stripHeight}
					isCentred={!panel}
				>
					{strip && <MenuStrip menu={strip} width={footer.width} height={stripHeight} />}
				</StatusBar>
			</Box>
		</Box>
	);
}
