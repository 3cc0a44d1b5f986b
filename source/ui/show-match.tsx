import type {FullScreen} from '../terminal/full-screen.js';
import {MatchApp, type MatchAppProps} from './match-app.js';
import {type Mounted, type MountOptions, mount} from './runtime/mount.js';

/** The way in for code that knows nothing of React. */
export function showMatch(screen: FullScreen, options: MountOptions & MatchAppProps): Mounted {
	return mount(screen, <MatchApp {...options} />, options);
}
