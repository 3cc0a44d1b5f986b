import {type ReactElement, useState} from 'react';
import {padEnd, wrap} from '../text/fit.js';
import {widthOf} from '../text/width.js';
import {leavingKeys} from './game/status.js';
import {Lines} from './kit/lines.js';
import {Page, pageArea} from './kit/page.js';
import type {KeyHint} from './kit/status-bar.js';
import {paint} from './kit/theme/paint.js';
import type {Theme} from './kit/theme/theme.js';
import {useView} from './runtime/view.js';
import {stepDown, useKeys} from './use-keys.js';

export type Help = {readonly keys: readonly KeyHint[]; readonly paragraphs: readonly string[]};

type Props = {readonly help: Help; readonly status?: string; readonly onClose: () => void};

const narrowestAction: number = 20;

function helpLines({palette}: Theme, {keys, paragraphs}: Help, width: number): string[] {
	const keyWidth = Math.max(...keys.map(([key]) => widthOf(key))) + 2;
	const isStacked = width - keyWidth < narrowestAction;
	const indent = isStacked ? 2 : keyWidth;
	const keyLines = keys.flatMap(([key, action]) => {
		const name = paint(key, {tone: palette.accent, bold: true});
		const lines = wrap(action, width - indent).map((line, row) =>
			padEnd(row === 0 && !isStacked ? name : '', indent).concat(line),
		);
		return isStacked ? [name, ...lines] : lines;
	});
	return [...keyLines, ...paragraphs.flatMap(text => ['', ...wrap(text, width)])];
}

export function HelpScreen({help, status, onClose}: Props): ReactElement {
	const {size, theme} = useView();
	const {width, height} = pageArea(size);
	const lines = helpLines(theme, help, width);
	const lastTop = Math.max(0, lines.length - height);
	const [scrolled, scroll] = useState(0);
	const top = Math.min(scrolled, lastTop);

	useKeys(key => {
		if (key === 'escape' || key === '?' || key === 'enter') onClose();
		else scroll(stepDown(key, top, lastTop, height) ?? top);
	});

	const scrolling: KeyHint[] = lastTop > 0 ? [[theme.glyphs.upDown, 'scroll']] : [];
	const more = top < lastTop ? `${theme.glyphs.down} more` : undefined;
	return (
		<Page title="Help" status={status} note={more} keys={[...scrolling, ...leavingKeys]}>
			<Lines lines={lines.slice(top, top + height)} />
		</Page>
	);
}
