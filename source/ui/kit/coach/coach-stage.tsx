import {Box, Text} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import type {Rules} from '../../../rules/rules.js';
import {useView} from '../../runtime/view.js';
import type {BoundKey, KeyHint} from '../../shell/bindings.js';
import {drawHeader} from '../board/draw-header.js';
import type {BoardView} from '../board/pieces.js';
import {type Layout, layoutFor, type Needs} from '../layout.js';
import {Stage} from '../stage.js';
import type {Status} from '../status-bar.js';
import {Styled} from '../text.js';
import {useSpeech} from './use-speech.js';

export type Words = {
	/** At most a panel wide. */
	readonly title?: string | undefined;
	readonly text: string | undefined;
	/** For the status bar. With no panel, it shows only if there is no text. */
	readonly note?: string | undefined;
	/** What the rest of the panel would say, for a window with none. */
	readonly gist?: string | undefined;
};

export type CoachLayout = Words & {
	readonly layout: Layout;
	readonly lines: readonly string[];
	/** Rows of the panel that are left under the words. */
	readonly spareRows: number;
	/** For the screen to hand to `useKeys`, before its own. */
	readonly keys: readonly BoundKey[];
};

/** About the most characters that the coach says at once. */
const longSpeech: number = 170;

/** Finds room for the coach's words: in the panel under `headingRows`, or else under the board. */
export function useCoachLayout(
	rules: Rules,
	words: Words,
	{headingRows = 0, ...needs}: Partial<Needs> & {headingRows?: number} = {},
): CoachLayout {
	const {size, theme} = useView();
	const textRows = Math.ceil(longSpeech / size.columns);
	const layout = layoutFor(size, theme, {rules, headerRows: 1, mayHint: false, textRows, ...needs});
	const {panel, footer} = layout;
	const {title, text, note} = words;
	const above = headingRows + (title && text ? 1 : 0);
	const {lines, keys} = useSpeech(
		panel
			? text
			: text
				? [title && `${title.replace(/[.!]$/, '')}.`, text].join(' ').trim()
				: (words.gist ?? note),
		panel ? {...panel, height: panel.height - above} : {...footer, height: footer.height - 1},
	);
	return {...words, layout, lines, keys, spareRows: (panel?.height ?? 0) - above - lines.length};
}

type Props = {
	readonly coach: CoachLayout;
	readonly board: BoardView;
	/** By default, the cursor. */
	readonly header?: readonly string[];
	/** It shows only beside a panel. */
	readonly status?: Status | undefined;
	readonly keys: readonly KeyHint[];
	/** The panel's first `headingRows` rows. */
	readonly heading?: ReactNode;
	/** What goes under the words, in the panel. */
	readonly children?: ReactNode;
};

/** A board with the coach's marks on it and its words beside it. */
export function CoachStage(props: Props): ReactElement {
	const {coach, board, status, keys, heading, children} = props;
	const {layout, title, lines, note} = coach;
	const {theme} = useView();
	return (
		<Stage
			layout={layout}
			board={board}
			header={props.header ?? drawHeader(theme, layout.drawing, layout.header.height, board)}
			bar={layout.panel ? {status, note, keys} : {note: lines.join(' '), keys}}
		>
			{heading}
			{lines.length > 0 && (
				<Box flexDirection="column" flexShrink={0}>
					{title && <Styled bold>{title}</Styled>}
					<Text>{lines.join('\n')}</Text>
				</Box>
			)}
			{children}
		</Stage>
	);
}
