import {isDeepStrictEqual} from 'node:util';
import {Box, Text} from 'ink';
import {
	type Context,
	createContext,
	Fragment,
	memo,
	type NamedExoticComponent,
	type ReactElement,
	type ReactNode,
	useContext,
} from 'react';
import type {Colour} from '../../rules/players.js';
import {widthOf} from '../../text/width.js';
import {useView} from '../runtime/view.js';
import type {KeyHint} from '../shell/bindings.js';
import {nameKeys} from '../shell/key-names.js';
import {fitStatus, gap, type NamedHint} from './status-fit.js';
import {Styled} from './text.js';
import {badge} from './theme/theme.js';

/** A few words, on a side's colour. */
export type Status = {readonly text: string; readonly colour?: Colour | undefined};

export type Bar = {
	/** It always shows. */
	readonly status?: Status | undefined;
	/** It joins the status if it fits there, and may take the keys' rows if not. */
	readonly note?: string | undefined;
	/** Keyed elements of one row each, which show if rows are left over. */
	readonly extras?: readonly ReactElement[];
	/** The gist of the extras, which joins the note if they get no row. */
	readonly brief?: string | undefined;
	/** The most useful first, but for the last two, which are the ways out. */
	readonly keys: readonly KeyHint[];
};

type Props = Bar & {
	readonly width: number;
	/** The rows that it has, besides those of its children. */
	readonly height: number;
	readonly isCentred?: boolean;
	/** They go under the first row. */
	readonly children?: ReactNode;
};

/** A warning that every screen shows, ahead of its own note, for as long as it holds. */
export const StandingWarning: Context<string | undefined> = createContext<string | undefined>(
	undefined,
);

export function useNote(own: string | undefined): string | undefined {
	return [useContext(StandingWarning), own].filter(Boolean).join(' ') || undefined;
}

function Hints({hints, between}: {hints: readonly NamedHint[]; between: number}): ReactElement {
	return (
		<Text>
			{hints.map(({name, label}, index) => (
				<Fragment key={name}>
					{`${' '.repeat(index > 0 ? between : 0)}${name} `}
					<Styled color="muted">{label}</Styled>
				</Fragment>
			))}
		</Text>
	);
}

function Rows(props: Props): ReactElement {
	const {status, extras = [], brief, keys, width, height, isCentred, children} = props;
	const note = useNote(props.note);
	const {theme} = useView();
	const label = status && badge(theme, status.text, status.colour);
	const hints = keys.map(hint => ({...hint, name: nameKeys(hint.keys, theme.glyphs)[0] ?? ''}));
	const fit = fitStatus(
		{statusWidth: widthOf(label ?? ''), note, extraRows: extras.length, brief, hints},
		width,
		height,
	);

	const [first, ...rest] = fit.noteLines.map((line, row) => {
		const isLast = row === fit.noteLines.length - 1;
		return (
			// biome-ignore lint/suspicious/noArrayIndexKey: a row is known by its place.
			<Box key={row} height={1} columnGap={gap}>
				{row === 0 && label && <Text>{label}</Text>}
				{line && <Text>{line}</Text>}
				{isLast && fit.brief && <Text>{fit.brief}</Text>}
				{isLast && fit.lastHint && <Hints hints={[fit.lastHint]} between={0} />}
			</Box>
		);
	});

	return (
		<Box
			flexDirection="column"
			flexShrink={0}
			width={width}
			alignItems={isCentred ? 'center' : 'flex-start'}
		>
			{first}
			{children}
			{rest}
			{extras.slice(0, fit.extraRows)}
			{fit.hintRows.map(row => (
				<Hints key={row[0]?.name} hints={row} between={fit.hintGap} />
			))}
		</Box>
	);
}

function hasElements({extras = [], children}: Props): boolean {
	return extras.length > 0 || Boolean(children);
}

/** Most keys leave the bar as it was. */
export const StatusBar: NamedExoticComponent<Props> = memo(
	Rows,
	(before, after) =>
		!hasElements(before) && !hasElements(after) && isDeepStrictEqual(before, after),
);
