import {Box} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import type {Size} from '../../terminal/frame-diff.js';
import {useView} from '../runtime/view.js';
import {type Bar, StatusBar} from './status-bar.js';
import {Styled} from './text.js';

type Props = Bar & {
	readonly title: string;
	readonly children: ReactNode;
	/** It takes all of a tall window, so that less has to be scrolled. */
	readonly isTall?: boolean;
};

export type Extent = {readonly width: number; readonly height: number};

const widestTall: number = 110;
const largest: Size = {columns: 76, rows: 28};

/** In a narrow window the keys need a second row. */
function footerRows({columns}: Size): number {
	return columns < 60 ? 3 : 2;
}

function titleRows({rows}: Size): number {
	return rows >= 18 ? 2 : 1;
}

/** The room that a page's children have. */
export function pageRoom(size: Size, isTall: boolean = false): Extent {
	const {columns, rows} = size;
	return {
		width: Math.min(isTall ? widestTall : largest.columns, columns >= 40 ? columns - 2 : columns),
		height: (isTall ? rows : Math.min(largest.rows, rows)) - titleRows(size) - footerRows(size),
	};
}

/** A screen with no board: a title, a body and the status bar. */
export function Page({title, children, isTall, ...bar}: Props): ReactElement {
	const {size} = useView();
	const {width, height} = pageRoom(size, isTall);
	return (
		<Box
			flexDirection="column"
			width={width}
			marginLeft={Math.floor((size.columns - width) / 2)}
			marginTop={isTall ? 0 : Math.max(0, Math.floor((size.rows - largest.rows) / 2))}
		>
			<Box height={titleRows(size)} flexShrink={0} overflow="hidden">
				<Styled bold>{title}</Styled>
			</Box>
			<Box flexDirection="column" height={height} flexShrink={0} overflow="hidden">
				{children}
			</Box>
			<StatusBar {...bar} width={width} height={footerRows(size)} />
		</Box>
	);
}
