import {Box} from 'ink';
import type {ReactElement} from 'react';
import {describeTally, type LevelRecord} from '../../../match/history.js';
import {nameIfOther} from '../../../notation/rules-name.js';
import {padEnd} from '../../../text/fit.js';
import {Picture} from '../../kit/text.js';
import {muted} from '../../kit/theme/theme.js';
import {useView} from '../../runtime/view.js';

type Line = {readonly text: string; readonly isHeading: boolean};

function linesOf(records: readonly LevelRecord[]): Line[] {
	const widest = Math.max(7, ...records.map(({unaided}) => describeTally(unaided).length));
	const row = (level: string, unaided: string, aided: string): string =>
		`${padEnd(level, 8)} ${padEnd(unaided, widest)} ${aided}`;
	const boards = records.map(({rules}) => nameIfOther(rules));
	return [
		{text: 'Won-drawn-lost', isHeading: true},
		{text: row('Level', 'No help', 'With help'), isHeading: true},
		...records.flatMap(({level, unaided, aided}, nth) => [
			...(boards[nth] === boards[nth - 1] ? [] : [{text: `On ${boards[nth]}`, isHeading: true}]),
			{text: row(level, describeTally(unaided), describeTally(aided)), isHeading: false},
		]),
	];
}

/** With the blank row after them. */
export function recordRows(records: readonly LevelRecord[]): number {
	return records.length === 0 ? 0 : linesOf(records).length + 1;
}

/** One's results against each level, under a heading for each board but the usual one. */
export function Records({records}: {readonly records: readonly LevelRecord[]}): ReactElement {
	const {theme} = useView();
	const lines = linesOf(records).map(({text, isHeading}) =>
		isHeading ? muted(theme, text) : text,
	);
	return (
		<Box flexDirection="column" flexShrink={0} marginBottom={1}>
			<Picture lines={lines} />
		</Box>
	);
}
