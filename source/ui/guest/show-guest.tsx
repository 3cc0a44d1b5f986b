import type {FullScreen} from '../../terminal/full-screen.js';
import {type Mounted, type MountOptions, mount} from '../runtime/mount.js';
import {GuestApp, type GuestAppProps} from './guest-app.js';

export type ShowGuest = typeof showGuest;

/** The server's one way in to React. */
export function showGuest(
	screen: FullScreen,
	options: Omit<GuestAppProps, 'allowPaste'> & MountOptions,
): Mounted {
	const {visit, computer, onQuit} = options;
	const {allowPaste} = screen;
	return mount(screen, <GuestApp {...{visit, computer, allowPaste, onQuit}} />, options);
}
