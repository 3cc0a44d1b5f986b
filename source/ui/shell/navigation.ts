import {type Context, createContext, useContext} from 'react';
import {useView} from '../runtime/view.js';
import type {Route} from './routes.js';

/** Takes a screen's name and its props. Keys wait while its code loads. */
export type Show = (...route: Route) => void;

/** One screen's place on the stack, and what it can do from there. */
export type Navigation = {
	readonly isOnTop: boolean;
	/** Nothing but overlays covers it, so its clocks and its computer go on. */
	readonly isRunning: boolean;
	/** Covers this screen, which keeps its state and waits. */
	readonly open: Show;
	/** Covers this screen, which goes on running. */
	readonly overlay: Show;
	/** Puts another screen in this one's place. */
	readonly replace: Show;
	/** Closes everything that covers this screen. */
	readonly uncover: () => void;
	/** Undefined for the screen at the bottom. */
	readonly close: (() => void) | undefined;
};

export const NavigationContext: Context<Navigation | undefined> = createContext<
	Navigation | undefined
>(undefined);

export function useNavigation(): Navigation {
	const navigation = useContext(NavigationContext);
	if (!navigation) throw new Error('A screen must be on the Stack.');
	return navigation;
}

/** Whether keys are meant for this screen. */
export function useIsFocused(): boolean {
	const {isVisible} = useView();
	const isOnTop = useContext(NavigationContext)?.isOnTop ?? true;
	return isVisible && isOnTop;
}
