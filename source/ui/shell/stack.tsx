import {Box} from 'ink';
import {type ComponentType, createElement, type ReactElement, useRef, useState} from 'react';
import {useView} from '../runtime/view.js';
import {type Navigation, NavigationContext} from './navigation.js';
import type {Route, ScreenName, ScreenProps} from './routes.js';

type Layer = {
	readonly id: number;
	/** Undefined stands for the stack's children. */
	readonly element: ReactElement | undefined;
	readonly isOverlay: boolean;
};

const bottom: Layer = {id: 0, element: undefined, isOverlay: false};

type Screen<Name extends ScreenName> = ComponentType<ScreenProps[Name]>;

export type Screens = {readonly [Name in ScreenName]: () => Screen<Name> | Promise<Screen<Name>>};

export function elementAt(
	screens: Screens,
	[name, props]: Route,
): ReactElement | Promise<ReactElement> {
	const make = (screen: unknown): ReactElement =>
		createElement(screen as ComponentType, props as object);
	const screen = screens[name]();
	return screen instanceof Promise ? screen.then(make) : make(screen);
}

type Props = {readonly screens: Screens; readonly children: ReactElement};

/** The one stack of screens. All stay mounted, and the top one shows and has the keyboard. */
export function Stack({screens, children}: Props): ReactElement {
	const {size, terminal} = useView();
	const [layers, setLayers] = useState<readonly Layer[]>([bottom]);
	const lastId = useRef(bottom.id);

	/** Keeps the layers under `id`, and with `kept` 1 that one too. A layer that has gone does nothing. */
	function rebuild(id: number, kept: 0 | 1, added: readonly Layer[] = []): void {
		setLayers(now => {
			const depth = now.findIndex(layer => layer.id === id);
			return depth === -1 ? now : [...now.slice(0, depth + kept), ...added];
		});
	}

	function show(id: number, kept: 0 | 1, route: Route, isOverlay: boolean = false): void {
		const screen = elementAt(screens, route);
		const put = (element: ReactElement): void =>
			rebuild(id, kept, [{id: ++lastId.current, element, isOverlay}]);
		if (screen instanceof Promise) terminal.holdKeys(screen.then(put));
		else put(screen);
	}

	function navigationAt(depth: number, {id}: Layer): Navigation {
		return {
			isOnTop: depth === layers.length - 1,
			isRunning: layers.slice(depth + 1).every(layer => layer.isOverlay),
			open: (...route): void => show(id, 1, route),
			overlay: (...route): void => show(id, 1, route, true),
			replace: (...route): void => show(id, 0, route),
			uncover: (): void => rebuild(id, 1),
			close: depth > 0 ? (): void => rebuild(id, 0) : undefined,
		};
	}

	return (
		<>
			{layers.map((layer, depth) => (
				<NavigationContext key={layer.id} value={navigationAt(depth, layer)}>
					<Box
						width={size.columns}
						height={size.rows}
						display={depth === layers.length - 1 ? 'flex' : 'none'}
					>
						{layer.element ?? children}
					</Box>
				</NavigationContext>
			))}
		</>
	);
}
