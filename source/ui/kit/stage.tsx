import type {ReactElement} from 'react';
import {centre} from '../../text/fit.js';
import {widthOf} from '../../text/width.js';
import {useView} from '../runtime/view.js';
import {drawBoard, type Scene} from './board/draw-board.js';
import {type Area, below, type Layout} from './layout.js';
import {Block, Place} from './lines.js';
import {Menu} from './menu.js';
import {type MenuItem, pointerWidth, rowsOf, stripSlots} from './menu-layout.js';
import {type StatusBar, statusLines} from './status-bar.js';
import {strong, type Theme} from './theme/theme.js';

export type StageMenu = {
	readonly items: readonly MenuItem[];
	readonly guard?: number;
	readonly onEnter?: () => void;
	/** With no panel, a titled menu covers the board. One with no title goes under it. */
	readonly title?: string;
};

type Props = {
	readonly layout: Layout;
	readonly scene: Scene;
	readonly header: readonly string[];
	/** The panel's lines. A menu goes under them. */
	readonly panel: readonly string[];
	readonly bar: StatusBar;
	readonly menu?: StageMenu | undefined;
};

const coveringMenuWidth: number = 26;

function centred(within: Area, width: number): Area {
	const fitted = Math.min(width, within.width);
	return {...within, left: within.left + Math.floor((within.width - fitted) / 2), width: fitted};
}

/** The strip goes under the status, and takes its rows from the keys if it must. */
function withStrip(
	theme: Theme,
	footer: Area,
	bar: StatusBar,
	items: readonly MenuItem[],
): {
	area: Area;
	lines: string[];
} {
	const slots = stripSlots(items, footer.width);
	const width = Math.max(...slots.map(({x, text}) => x + pointerWidth + widthOf(text)));
	// A note may be a question that the menu answers, so it keeps a row.
	const height = Math.min(rowsOf(slots), footer.height - (bar.note ? 2 : 1));
	const [status = '', ...rest] = statusLines(theme, bar, footer.width, footer.height - height);
	return {
		area: {...centred(below(footer, 1), width), height},
		lines: [status, ...Array.from({length: height}, () => ''), ...rest],
	};
}

/** Every screen that shows a board. */
export function Stage({layout, scene, header, panel, bar, menu}: Props): ReactElement {
	const {theme} = useView();
	const menuBelow = layout.panel ? undefined : menu;
	const footer = menuBelow?.title ? below(layout.footer, 1) : layout.footer;
	const strip = menuBelow && !menuBelow.title && withStrip(theme, footer, bar, menuBelow.items);
	const footerLines = strip ? strip.lines : statusLines(theme, bar, footer.width, footer.height);

	const top = layout.header.top;
	const cover = centred({...footer, top, height: footer.top - top}, coveringMenuWidth);
	const side = layout.panel ?? (menuBelow?.title ? cover : undefined);
	const sideLines = [...(layout.panel ? panel : []), ...(menu?.title ? [strong(menu.title)] : [])];
	const menuArea = strip ? strip.area : side && below(side, sideLines.length);

	return (
		<>
			{!menuBelow?.title && (
				<>
					<Block area={below(layout.header, layout.header.height - header.length)} lines={header} />
					<Block area={layout.board} lines={drawBoard(theme, layout.drawing, scene)} />
				</>
			)}
			{side && <Block area={side} lines={sideLines} />}
			<Block
				area={footer}
				lines={footerLines.map(line =>
					layout.panel ? line : centre(line, footer.width).trimEnd(),
				)}
			/>
			{menu && menuArea && (
				<Place area={menuArea}>
					<Menu
						items={menu.items}
						guard={menu.guard}
						onEnter={menu.onEnter}
						width={strip ? footer.width : menuArea.width}
						height={menuArea.height}
						isStrip={Boolean(strip)}
					/>
				</Place>
			)}
		</>
	);
}
