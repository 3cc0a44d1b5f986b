import {Box} from 'ink';
import type {ReactElement} from 'react';
import {Paragraph, rowsOfParagraph} from './text.js';

export type Passage = {
	readonly text: string;
	readonly bold?: boolean;
	readonly color?: 'muted';
	/** It is left out of a small window. */
	readonly isOptional?: boolean;
};

type Props = {
	readonly passages: readonly (Passage | false | undefined)[];
	readonly width: number;
	readonly height: number;
};

/** Paragraphs in a given room. When rows run short the gaps go first, and then what is optional. */
export function Prose({passages, width, height}: Props): ReactElement {
	const all = passages.filter(passage => passage !== undefined && passage !== false);
	const rows = all.reduce((sum, {text}) => sum + rowsOfParagraph(text, width), 0);
	const gap = rows + all.length <= height ? 1 : 0;
	const shown = rows <= height ? all : all.filter(({isOptional}) => !isOptional);
	return (
		<Box flexDirection="column" flexShrink={0} gap={gap} marginBottom={gap}>
			{shown.map(({text, bold, color}) => (
				<Paragraph key={text} bold={bold} color={color}>
					{text}
				</Paragraph>
			))}
		</Box>
	);
}
