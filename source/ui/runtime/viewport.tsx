import {Box, type DOMElement, Text} from 'ink';
import {type ReactElement, type ReactNode, useMemo, useRef} from 'react';
import type {SettingsStore} from '../../match/settings.js';
import type {Capabilities} from '../../terminal/capabilities.js';
import type {Size} from '../../terminal/frame-diff.js';
import {smallestSize} from '../kit/layout.js';
import {themeFor} from '../kit/theme/theme.js';
import {bind} from '../shell/bindings.js';
import {terminalKeys} from '../shell/common-keys.js';
import {useBindings} from '../shell/use-bindings.js';
import type {Doubles} from './doubled.js';
import {useKeyboard} from './use-keyboard.js';
import {type Terminal, useWatched, type View, ViewContext} from './view.js';

type Props = {
	readonly size: Size;
	readonly capabilities: Capabilities;
	readonly settings: SettingsStore;
	readonly terminal: Terminal;
	readonly doubles: Doubles;
	readonly children: ReactNode;
};

function TooSmall({size, terminal}: Pick<Props, 'size' | 'terminal'>): ReactElement {
	useBindings(bind(terminalKeys, terminal));
	const needs = `Needs ${smallestSize.columns}x${smallestSize.rows}`;
	const paragraphs =
		size.rows < 4
			? [`Too small. ${needs}`]
			: ['Window too small', needs, `Now ${size.columns}x${size.rows}`];
	return (
		<Box width={size.columns} height={size.rows} alignItems="center" justifyContent="center">
			<Text>{paragraphs.join('\n')}</Text>
		</Box>
	);
}

/** Fills the window. Screens stay mounted while it is too small, so that they lose nothing. */
export function Viewport({
	size,
	capabilities,
	settings: store,
	terminal,
	doubles,
	children,
}: Props): ReactElement {
	const settings = useWatched(store);
	const screens = useRef<DOMElement>(null);
	const keyboard = useKeyboard(screens, doubles);
	const isVisible = size.columns >= smallestSize.columns && size.rows >= smallestSize.rows;
	const view = useMemo(
		(): View => ({
			size: isVisible ? size : smallestSize,
			theme: themeFor(capabilities, settings.theme),
			terminal,
			keyboard,
			settings,
			changeSettings: store.change,
			isVisible,
		}),
		[size, capabilities, settings, store, terminal, keyboard, isVisible],
	);

	return (
		<ViewContext value={view}>
			<Box
				ref={screens}
				width={size.columns}
				height={size.rows}
				display={isVisible ? 'flex' : 'none'}
			>
				{children}
			</Box>
			{!isVisible && (
				<ViewContext value={{...view, isVisible: true}}>
					<TooSmall size={size} terminal={terminal} />
				</ViewContext>
			)}
		</ViewContext>
	);
}
