import {Box} from 'ink';
import {type Context, createContext, type ReactElement, type ReactNode, useContext} from 'react';
import type {Colour} from '../../rules/players.js';
import {widthOf} from '../../text/width.js';
import {useView} from '../runtime/view.js';
import type {KeyHint} from '../shell/bindings.js';
import {nameKeys} from '../shell/key-names.js';
import {fitOffers, fitStatus, gap, type NamedHint, type Offer, textOf} from './status-fit.js';
import {hintTargets} from './status-targets.js';
import {Picture} from './text.js';
import {badge, muted, type Theme} from './theme/theme.js';

/** A few words, on a side's colour. */
export type Status = {readonly text: string; readonly colour?: Colour | undefined};

export type Bar = {
	/** It always shows. */
	readonly status?: Status | undefined;
	/** It joins the status if it fits there, and may take the keys' rows if not. */
	readonly note?: string | undefined;
	/** They stand where the note would, if there is none. */
	readonly offers?: readonly Offer[] | undefined;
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
	/** They go under the note, which may be a question that they answer. */
	readonly children?: ReactNode;
};

/** A warning that every screen shows, ahead of its own note, for as long as it holds. */
export const StandingWarning: Context<string | undefined> = createContext<string | undefined>(
	undefined,
);

export function useNote(own: string | undefined): string | undefined {
	return [useContext(StandingWarning), own].filter(Boolean).join(' ') || undefined;
}

function paintHints(theme: Theme, hints: readonly NamedHint[], between: number): string {
	return hints.map(({name, label}) => `${name} ${muted(theme, label)}`).join(' '.repeat(between));
}

export function StatusBar(props: Props): ReactElement {
	const {status, extras = [], brief, keys, width, height, isCentred, children} = props;
	const {theme, terminal} = useView();
	const label = status && badge(theme, status.text, status.colour);
	const named = <Hint extends KeyHint>(hint: Hint): Hint & NamedHint => ({
		...hint,
		name: nameKeys(hint.keys, theme.glyphs)[0] ?? '',
	});
	const hints = keys.map(named);
	const offers = fitOffers((props.offers ?? []).map(named), width);
	const note = useNote(props.note) ?? offers.map(textOf).join(' '.repeat(gap));
	const fit = fitStatus(
		{statusWidth: widthOf(label ?? ''), note, extraRows: extras.length, brief, hints},
		width,
		height,
	);

	function align(line: string, round: (columns: number) => number): string {
		return isCentred ? ' '.repeat(Math.max(0, round((width - widthOf(line)) / 2))) + line : line;
	}

	const ending = [fit.brief, fit.lastHint && paintHints(theme, [fit.lastHint], 0)];
	const noteLines = fit.noteLines.map((line, row) => {
		const parts = [row === 0 && label, line, ...(row === fit.noteLines.length - 1 ? ending : [])];
		return align(parts.filter(Boolean).join(' '.repeat(gap)), Math.ceil);
	});
	const hintLines = fit.hintRows.map(row => align(paintHints(theme, row, fit.hintGap), Math.floor));
	const picture = (lines: readonly string[]): ReactElement => (
		<Picture
			{...{lines, width}}
			targetAt={hintTargets(lines, [...offers, ...hints], terminal.press)}
		/>
	);
	if (!children && fit.extraRows === 0) return picture([...noteLines, ...hintLines]);

	return (
		<Box
			flexDirection="column"
			flexShrink={0}
			width={width}
			alignItems={isCentred ? 'center' : 'flex-start'}
		>
			{picture(noteLines)}
			{children}
			{extras.slice(0, fit.extraRows)}
			{picture(hintLines)}
		</Box>
	);
}
