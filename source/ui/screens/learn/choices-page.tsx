import {Box} from 'ink';
import {type ReactElement, useLayoutEffect} from 'react';
import type {Remark} from '../../../coach/remark.js';
import {widthOf} from '../../../text/width.js';
import {drawBoard} from '../../kit/board/draw-board.js';
import {boardHeight, boardWidth, drawingsFor} from '../../kit/board/drawings.js';
import {Menu, pointerWidth} from '../../kit/menu/menu.js';
import {type MenuItem, useMenu} from '../../kit/menu/use-menu.js';
import {type Extent, Page, pageRoom} from '../../kit/page.js';
import {Paragraph, Picture, rowsOfParagraph} from '../../kit/text.js';
import {type Inbox, useNews} from '../../kit/use-news.js';
import {useView} from '../../runtime/view.js';
import {useKeys} from '../../shell/use-keys.js';

/** Its note and its picture show while the pointer is on it. */
export type Choice = MenuItem & {
	readonly note?: string | undefined;
	readonly picture?: Pick<Remark, 'board' | 'marks'> | undefined;
};

type Props = {
	readonly title: string;
	readonly choices: readonly Choice[];
	/** Where the pointer goes, at first and whenever this changes. */
	readonly suggested?: number;
	readonly inbox: Inbox;
	readonly onBack?: () => void;
};

const gap: number = 2;
const narrowestDetail: number = 24;
const fewestMenuRows: number = 4;

function longestNote(choices: readonly Choice[], width: number): number {
	return Math.max(...choices.map(({note = ''}) => rowsOfParagraph(note, width)));
}

/** The note, and under it the largest picture that fits. */
function Detail(
	props: Extent & {readonly choice: Choice; readonly noteRows: number},
): ReactElement {
	const {choice, noteRows, width, height} = props;
	const {note, picture} = choice;
	const {theme} = useView();
	const drawing =
		picture &&
		drawingsFor(theme).find(
			each =>
				boardWidth(each, picture.board.rules) <= width &&
				boardHeight(each, picture.board.rules) + 1 + noteRows <= height,
		);
	return (
		<Box flexDirection="column" width={width} gap={1} flexShrink={0}>
			<Box height={noteRows} flexDirection="column">
				<Paragraph>{note}</Paragraph>
			</Box>
			{drawing && (
				<Picture lines={drawBoard(theme, drawing, {game: picture.board, marks: picture.marks})} />
			)}
		</Box>
	);
}

/** A menu, with what the chosen item is about beside it or, in a narrow window, just under it. */
export function ChoicesPage({title, choices, suggested = 0, inbox, onBack}: Props): ReactElement {
	const {warning} = useNews(inbox);
	const {width, height} = pageRoom(useView().size);
	const menu = useMenu(choices);
	// biome-ignore lint/correctness/useExhaustiveDependencies: the player may move the pointer away.
	useLayoutEffect(() => menu.point(suggested), [suggested]);

	const menuWidth = pointerWidth + Math.max(...choices.map(({label}) => widthOf(label)));
	const isBeside = width - menuWidth - gap >= narrowestDetail;
	const detailWidth = isBeside ? width - menuWidth - gap : width;
	const noteRows = longestNote(choices, detailWidth);
	const menuHeight = isBeside ? height : Math.max(fewestMenuRows, height - noteRows - 1);
	const choice = choices[menu.index];
	return (
		<Page title={title} note={warning} keys={useKeys(menu.keys, {onBack})}>
			<Box flexDirection={isBeside ? 'row' : 'column'} columnGap={gap} rowGap={1}>
				<Box width={isBeside ? menuWidth : width} flexShrink={0}>
					<Menu menu={menu} width={width} height={menuHeight} />
				</Box>
				{choice && (
					<Detail {...{choice, noteRows}} width={detailWidth} height={isBeside ? height : 0} />
				)}
			</Box>
		</Page>
	);
}
