import {Box, useInput} from 'ink';
import {type ReactElement, type ReactNode, useMemo} from 'react';
import type {Settings} from '../../match/settings.js';
import type {Store} from '../../match/store.js';
import type {Capabilities} from '../../terminal/capabilities.js';
import type {Size} from '../../terminal/frame-diff.js';
import {centre, wrap} from '../../text/fit.js';
import {smallestSize} from '../kit/layout.js';
import {Lines} from '../kit/lines.js';
import {themeFor} from '../kit/theme/theme.js';
import {useWatched, type View, ViewContext} from './view.js';

type Props = {
	readonly size: Size;
	readonly capabilities: Capabilities;
	readonly settings: Store<Settings>;
	readonly onQuit: () => void;
	readonly children: ReactNode;
};

function TooSmall({size, onQuit}: Pick<Props, 'size' | 'onQuit'>): ReactElement {
	useInput(input => {
		if (input === 'q') onQuit();
	});
	const needs = `Needs ${smallestSize.columns}x${smallestSize.rows}`;
	const paragraphs =
		size.rows < 4
			? [`Too small. ${needs}`]
			: ['Window too small', needs, `Now ${size.columns}x${size.rows}`];
	const lines = paragraphs.flatMap(text => wrap(text, size.columns)).slice(0, size.rows);
	return (
		<Box marginTop={Math.floor((size.rows - lines.length) / 2)}>
			<Lines lines={lines.map(line => centre(line, size.columns))} />
		</Box>
	);
}

/** Fills the window. Screens stay mounted while it is too small, so that they lose nothing. */
export function Viewport({
	size,
	capabilities,
	settings: store,
	onQuit,
	children,
}: Props): ReactElement {
	const settings = useWatched(store);
	const isVisible = size.columns >= smallestSize.columns && size.rows >= smallestSize.rows;
	const view = useMemo(
		(): View => ({
			size: isVisible ? size : smallestSize,
			theme: themeFor(capabilities, settings.theme),
			settings,
			changeSettings: (change: Partial<Settings>): void =>
				store.setState({...store.getState(), ...change}),
			isVisible,
		}),
		[size, capabilities, settings, store, isVisible],
	);

	return (
		<ViewContext value={view}>
			<Box width={size.columns} height={size.rows} display={isVisible ? 'flex' : 'none'}>
				{children}
			</Box>
			{!isVisible && <TooSmall size={size} onQuit={onQuit} />}
		</ViewContext>
	);
}
