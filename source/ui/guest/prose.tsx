import type {ReactElement} from 'react';
import {wrap} from '../../text/fit.js';
import {Lines} from '../kit/lines.js';
import {pageArea} from '../kit/page.js';
import {useView} from '../runtime/view.js';

export type Paragraph = {
	readonly text: string;
	readonly style?: (line: string) => string;
	/** It is left out of a small window. */
	readonly isOptional?: boolean;
};

type Props = {
	readonly paragraphs: readonly (Paragraph | undefined)[];
	/** Rows to leave for what comes after. */
	readonly spare?: number;
};

/** A page's text. When rows run short the gaps go first, and then what is optional. */
export function Prose({paragraphs, spare = 0}: Props): ReactElement {
	const {width, height} = pageArea(useView().size);
	const rows = height - spare;
	const linesOf = ({text, style}: Paragraph): string[] =>
		wrap(text, width).map(line => style?.(line) ?? line);
	const all = paragraphs.filter(paragraph => paragraph !== undefined);
	const essential = all.filter(({isOptional}) => !isOptional).flatMap(linesOf);
	const roomier = [all.flatMap(paragraph => [...linesOf(paragraph), ' ']), all.flatMap(linesOf)];
	return <Lines lines={roomier.find(lines => lines.length <= rows) ?? essential.slice(0, rows)} />;
}
