import {Box, Text, Transform} from 'ink';
import {createElement, type ReactElement, type ReactNode} from 'react';
import type {Colour} from '../../rules/players.js';
import {wrap} from '../../text/fit.js';
import {widthOf} from '../../text/width.js';
import type {TargetAt} from '../runtime/targets.js';
import {useView} from '../runtime/view.js';
import {type Look, paint} from './theme/paint.js';
import type {Theme} from './theme/theme.js';

type Props = {
	readonly color?: Colour | 'muted' | 'accent' | undefined;
	readonly bold?: boolean | undefined;
	readonly children: ReactNode;
};

function lookOf({palette}: Theme, {color, bold = false}: Props): Look {
	if (!color) return {bold};
	return {tone: color === 'red' || color === 'yellow' ? palette[color].text : palette[color], bold};
}

/** `Text` in this terminal's colours. Ink's own colour props follow one level for the process. */
export function Styled(props: Props): ReactElement {
	const look = lookOf(useView().theme, props);
	return <Transform transform={text => paint(text, look)}>{props.children}</Transform>;
}

/** Text that wraps, less the space that Ink leaves at the start of a line. */
export function Paragraph(props: Props): ReactElement {
	const look = lookOf(useView().theme, props);
	return (
		<Box flexShrink={0}>
			<Transform transform={line => paint(line.trim(), look)}>{props.children}</Transform>
		</Box>
	);
}

/** The most rows that a paragraph takes: Ink's leading space may cost each line a column. */
export function rowsOfParagraph(text: string, width: number): number {
	return wrap(text, width).length === 1 ? 1 : wrap(text, width - 1).length;
}

/** A side's disc, one character wide. */
export function Token({colour}: {readonly colour: Colour}): ReactElement {
	const {palette, glyphs, emblems} = useView().theme;
	const {disc, text} = palette[colour];
	return (
		<Text>{emblems ? paint(emblems[colour], {tone: text}) : paint(glyphs.disc, {tone: disc})}</Text>
	);
}

type PictureProps = {
	readonly lines: readonly string[];
	readonly width?: number;
	readonly targetAt?: TargetAt | undefined;
};

/**
 * Lines that were painted by hand. Ink lays out each row's number, and the lines go in as it draws, so
 * new lines of the same size cost no measuring and no layout. Ink's own count of the rows would be
 * wrong once the top has scrolled away.
 */
export function Picture({
	lines,
	width = Math.max(0, ...lines.map(widthOf)),
	targetAt,
}: PictureProps): ReactElement | undefined {
	if (lines.length === 0) return undefined;
	// This is the element that `Transform` makes. With a size of its own, it needs no `Box`.
	return createElement(
		'ink-text',
		{
			style: {
				width: Math.max(width, String(lines.length - 1).length),
				height: lines.length,
				flexShrink: 0,
			},
			targetAt,
			internal_transform: (row: string): string => lines[Number(row)] ?? '',
		},
		[...lines.keys()].join('\n'),
	);
}
