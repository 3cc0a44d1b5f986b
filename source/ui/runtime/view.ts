import {type Context, createContext, useContext, useSyncExternalStore} from 'react';
import type {Settings} from '../../match/settings.js';
import type {Watchable} from '../../state/store.js';
import type {Size} from '../../terminal/frame-diff.js';
import type {Key} from '../../terminal/keys.js';
import type {Theme} from '../kit/theme/theme.js';
import type {Keyboard} from './use-keyboard.js';

/** What a screen may ask of the terminal that it is on. */
export type Terminal = {
	readonly quit: () => void;
	readonly repaint: () => void;
	readonly bell: () => void;
	readonly isSlow: () => boolean;
	/** For a click that stands for a key. The key follows as soon as the click is dealt with. */
	readonly press: (key: Key) => void;
	/** While this is on, characters arrive as themselves, and a paste is let in. See `useTextField`. */
	readonly allowTyping: (isAllowed: boolean) => void;
	/** See `useSelectableText`. */
	readonly allowSelecting: (isAllowed: boolean) => void;
	/** False where no click can reach the game. */
	readonly hasMouse: boolean;
	/** Keys wait until this settles. If it fails, that is a crash. */
	readonly holdKeys: (until: Promise<void>) => void;
};

/** What belongs to one terminal, and not to the match. */
export type View = {
	readonly size: Size;
	readonly theme: Theme;
	readonly terminal: Terminal;
	readonly keyboard: Keyboard;
	readonly settings: Settings;
	readonly changeSettings: (change: Partial<Settings>) => void;
	/** False while the window is too small: keys do nothing, and the game waits. */
	readonly isVisible: boolean;
};

export const ViewContext: Context<View | undefined> = createContext<View | undefined>(undefined);

export function useView(): View {
	const view = useContext(ViewContext);
	if (!view) throw new Error('A screen must be inside a Viewport.');
	return view;
}

export function useWatched<State>({subscribe, getState}: Watchable<State>): State {
	return useSyncExternalStore(subscribe, getState);
}
