import type {ReactElement, ReactNode} from 'react';
import type {Size} from '../../terminal/frame-diff.js';
import {useView} from '../runtime/view.js';
import {type Area, below} from './layout.js';
import {Block, Place} from './lines.js';
import {type StatusBar, statusLines} from './status-bar.js';
import {strong} from './theme/theme.js';

type Props = StatusBar & {readonly title: string; readonly children: ReactNode};

const largest: Size = {columns: 72, rows: 28};

/** In a narrow window the keys need a second row. */
function footerRows({columns}: Size): number {
	return columns < 60 ? 3 : 2;
}

function frameOf({columns, rows}: Size): Area {
	const width = Math.min(largest.columns, columns >= 40 ? columns - 2 : columns);
	const height = Math.min(largest.rows, rows);
	const left = Math.floor((columns - width) / 2);
	return {left, top: Math.floor((rows - height) / 2), width, height};
}

/** The room that a page's children have. */
export function pageArea(size: Size): Area {
	const body = below(frameOf(size), size.rows >= 18 ? 2 : 1);
	return {...body, height: body.height - footerRows(size)};
}

/** A screen with no board: a title, a body and the status bar. */
export function Page({title, children, ...bar}: Props): ReactElement {
	const {size, theme} = useView();
	const frame = frameOf(size);
	const footer = below(frame, frame.height - footerRows(size));
	return (
		<>
			<Block area={{...frame, height: 1}} lines={[strong(title)]} />
			<Place area={pageArea(size)}>{children}</Place>
			<Block area={footer} lines={statusLines(theme, bar, footer.width, footer.height)} />
		</>
	);
}
