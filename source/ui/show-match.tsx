// The way in for commands, which know nothing of React.
import type {ReactElement} from 'react';
import type {FullScreen} from '../terminal/full-screen.js';
import {type Mounted, type MountOptions, mount} from './runtime/mount.js';
import {screens} from './screens/screens.js';
import type {Route} from './shell/routes.js';
import {type ScreenServices, ServicesContext} from './shell/services.js';
import {elementAt, Stack} from './shell/stack.js';

/** The screen that a command opens on. It loads first, so that the first frame is never blank. */
export function loadOpening(route: Route): ReactElement | Promise<ReactElement> {
	return elementAt(screens, route);
}

export function showMatch(
	screen: FullScreen,
	options: MountOptions & {readonly services: ScreenServices; readonly opening: ReactElement},
): Mounted {
	const app = (
		<ServicesContext value={options.services}>
			<Stack screens={screens}>{options.opening}</Stack>
		</ServicesContext>
	);
	return mount(screen, app, options);
}
