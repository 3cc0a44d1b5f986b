import {type Rules, standardRules} from '../../rules/rules.js';
import type {Size} from '../../terminal/frame-diff.js';
import {hintedHeaderRows} from './board/draw-header.js';
import {
	boardHeight,
	boardWidth,
	type Drawing,
	drawingsFor,
	smallestDrawing,
} from './board/drawings.js';
import type {Theme} from './theme/theme.js';

export const smallestSize: Size = {columns: 24, rows: 12};

export type Area = {
	readonly left: number;
	readonly top: number;
	readonly width: number;
	readonly height: number;
};

/** A header over the board, a footer under it, and beside them a panel if there is room. */
export type Layout = {
	readonly drawing: Drawing;
	readonly header: Area;
	readonly board: Area;
	readonly footer: Area;
	readonly panel: Area | undefined;
	/** The least window that holds this board, if this one does not. */
	readonly lacking: Size | undefined;
};

export type Needs = {
	readonly rules: Rules;
	/** The fewest rows that the header can do with just now. */
	readonly headerRows: number;
	/** The header may need its hints' rows at some point, and the board should not change then. */
	readonly mayHint: boolean;
	/** Rows that the header can use, if they are to spare. */
	readonly wantedRows?: number;
	/** With no panel, a smaller board is worth it if that leaves these rows for words. */
	readonly textRows?: number;
};

export const panelWidth: number = 24;
/** With fewer rows than this, the panel does without its title and spacing. */
export const roomyPanelRows: number = 16;
const panelGap = {least: 1, most: 3} as const;

/** Under a narrow board, the footer starts further left, so that a game's keys fit on one row. */
const keysWidth: number = 79;

/** With no panel, the footer takes in the score and the post-game menu. */
const footerRows = {withPanel: 2, alone: 4} as const;

function hasPanel({columns}: Size, drawing: Drawing, rules: Rules): boolean {
	return boardWidth(drawing, rules) + panelGap.least + panelWidth <= columns;
}

function footerRowsFor(size: Size, drawing: Drawing, {rules, textRows = 0}: Needs): number {
	return hasPanel(size, drawing, rules)
		? footerRows.withPanel
		: Math.max(footerRows.alone, textRows + 2);
}

function fits(size: Size, drawing: Drawing, needs: Needs): boolean {
	const {rules, mayHint} = needs;
	const usual = 1 + footerRowsFor(size, drawing, needs);
	const hinted = mayHint ? hintedHeaderRows + footerRows.withPanel : 0;
	return (
		boardWidth(drawing, rules) <= size.columns &&
		boardHeight(drawing, rules) + Math.max(usual, hinted) <= size.rows
	);
}

/** The board is in the middle if that leaves room for the panel; if not, the pair is. */
function placeAcross(
	size: Size,
	drawing: Drawing,
	rules: Rules,
): {left: number; panelLeft?: number} {
	const width = boardWidth(drawing, rules);
	const spare = size.columns - width;
	const middle = Math.floor(spare / 2);
	if (!hasPanel(size, drawing, rules)) return {left: middle};
	const gap = Math.min(panelGap.most, spare - panelWidth);
	const left = middle >= gap + panelWidth ? middle : Math.floor((spare - gap - panelWidth) / 2);
	return {left, panelLeft: left + width + gap};
}

export function layoutFor(size: Size, theme: Theme, needs: Needs): Layout {
	const {rules} = needs;
	const drawing = drawingsFor(theme).find(each => fits(size, each, needs)) ?? smallestDrawing;
	const width = boardWidth(drawing, rules);
	const height = boardHeight(drawing, rules);
	const {left, panelLeft} = placeAcross(size, drawing, rules);

	const spare = size.rows - height - footerRowsFor(size, drawing, needs);
	const wholeCursor = drawing.discHeight + (needs.mayHint ? hintedHeaderRows - 1 : 0);
	const roomyHeader = Math.max(wholeCursor, needs.wantedRows ?? hintedHeaderRows);
	const headerHeight = Math.max(needs.headerRows, Math.min(roomyHeader, spare));
	const top = Math.max(0, Math.floor((spare - headerHeight) / 2));
	const boardTop = top + headerHeight;
	const footerTop = boardTop + height;
	const footerLeft = panelLeft ? Math.max(0, Math.min(left, size.columns - keysWidth)) : 0;
	// Beside a tall board the panel has rows enough, and lines up with its top edge.
	const panelTop = height >= roomyPanelRows ? boardTop : top;

	const least = {columns: width, rows: needs.headerRows + height + footerRows.withPanel};

	return {
		drawing,
		lacking: least.columns > size.columns || least.rows > size.rows ? least : undefined,
		header: {left, top, width, height: headerHeight},
		board: {left, top: boardTop, width, height},
		footer: {
			left: footerLeft,
			top: footerTop,
			width: size.columns - footerLeft,
			height: size.rows - footerTop,
		},
		panel: panelLeft
			? {left: panelLeft, top: panelTop, width: panelWidth, height: footerTop - panelTop}
			: undefined,
	};
}

/** The longest menu, and its title. */
export const tallestMenu: number = 13;

/**
 * A panel tall enough for a menu, in the same place whatever the board: a row that changes the board
 * must stay under the mouse. With no room for the board, `lacking` is set.
 */
export function menuLayoutFor(size: Size, theme: Theme, rules: Rules): Layout {
	const usual = layoutFor(size, theme, {rules: standardRules, headerRows: 1, mayHint: false});
	if (!usual.panel) return usual;
	const bottom = usual.footer.top;
	const panelTop = Math.min(usual.panel.top, Math.max(0, bottom - tallestMenu));
	const top = Math.min(usual.header.top, panelTop);
	const drawing = drawingsFor(theme).find(
		each =>
			boardWidth(each, rules) <= usual.board.width && boardHeight(each, rules) <= bottom - top,
	);
	const panel = {...usual.panel, top: panelTop, height: bottom - panelTop};
	if (!drawing) return {...usual, panel, lacking: size};
	const [width, height] = [boardWidth(drawing, rules), boardHeight(drawing, rules)];
	const left = usual.board.left + Math.floor((usual.board.width - width) / 2);
	const header = {left, top, width, height: bottom - height - top};
	return {...usual, drawing, header, board: {left, top: bottom - height, width, height}, panel};
}

/** The first row to show, so that row `chosen` of `total` is in a window of `height` rows. */
export function windowStart(chosen: number, total: number, height: number): number {
	return Math.max(0, Math.min(total - height, chosen - Math.floor(height / 2)));
}
