import type {ReactElement} from 'react';
import type {FullScreen} from '../terminal/full-screen.js';
import {type Mounted, type MountOptions, mount} from './runtime/mount.js';
import {OwnGame} from './screens/own-game/own-game.js';
import {Stack} from './shell/stack.js';
import type {Sitting} from './sitting.js';

/** The screen that a command opens on. */
export type Opening = (sitting: Sitting) => ReactElement;

export const onTheBoard: Opening = sitting => <OwnGame sitting={sitting} />;

/** The way in for commands, which know nothing of React. */
export function showMatch(
	screen: FullScreen,
	options: MountOptions & {readonly sitting: Sitting; readonly opening: Opening},
): Mounted {
	return mount(screen, <Stack>{options.opening(options.sitting)}</Stack>, options);
}
