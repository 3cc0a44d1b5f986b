import {render} from 'ink';
import {Component, type ReactElement, type ReactNode} from 'react';
import type {SettingsStore} from '../../match/settings.js';
import type {Capabilities} from '../../terminal/capabilities.js';
import type {FullScreen} from '../../terminal/full-screen.js';
import {createKeyTranslator} from '../../terminal/key-positions.js';
import {isCharacter, type Key, placeOf} from '../../terminal/keys.js';
import {type Doubles, watchDoubles} from './doubled.js';
import {createInkStreams} from './ink-streams.js';
import {renderAfter} from './render-after.js';
import type {Terminal} from './view.js';
import {Viewport} from './viewport.js';

export type MountOptions = {
	readonly capabilities: Capabilities;
	readonly settings: SettingsStore;
	readonly onQuit: () => void;
	/** Gets every error from drawing or from a key. The screen shows nothing of it. */
	readonly onCrash: (error: unknown) => void;
};

export type Mounted = {unmount(): void};

type GuardProps = {readonly onCrash: (error: unknown) => void; readonly children: ReactNode};

/** Catches what Ink's own error page would show, paths and all. */
class CrashGuard extends Component<GuardProps, {hasCrashed: boolean}> {
	override state: {hasCrashed: boolean} = {hasCrashed: false};

	static getDerivedStateFromError(): {hasCrashed: boolean} {
		return {hasCrashed: true};
	}

	override componentDidCatch(error: unknown): void {
		// React is still committing, and whoever handles this will want to unmount.
		queueMicrotask(() => this.props.onCrash(error));
	}

	override render(): ReactNode {
		return this.state.hasCrashed ? undefined : this.props.children;
	}
}

/** A guest's sign-in and lobby are mounted one after the other, and Enter can be doubled between. */
const doublesOn = new WeakMap<FullScreen, Doubles>();

export function mount(screen: FullScreen, element: ReactElement, options: MountOptions): Mounted {
	const {settings, onQuit, onCrash} = options;
	let {capabilities} = options;
	const {stdin, stdout, press} = createInkStreams(screen);
	const commandOf = createKeyTranslator(capabilities.isAzerty);
	const doubles = doublesOn.get(screen) ?? watchDoubles();
	doublesOn.set(screen, doubles);
	let isMounted: boolean = true;
	let isTyping: boolean = false;
	let held: Key[] | undefined;
	const clickedKeys: Key[] = [];

	const terminal: Terminal = {
		quit: onQuit,
		repaint: screen.repaint,
		bell: screen.bell,
		isSlow: screen.isSlow,
		press(key: Key): void {
			// A click on the board beside a name must not type its column's digit.
			if (!(isTyping && isCharacter(key))) clickedKeys.push(key);
		},
		allowSelecting: screen.allowSelecting,
		hasMouse: screen.hasMouse,
		allowTyping(isAllowed: boolean): void {
			isTyping = isAllowed;
			screen.allowPaste(isAllowed);
		},
		holdKeys(until: Promise<void>): void {
			const waiting: Key[] = [];
			held = waiting;
			until
				.then(() => {
					held = undefined;
					renderNow();
					// A click was aimed at the screen that has just gone.
					for (const key of waiting) if (!placeOf(key)) handle(key);
				})
				.catch(onCrash);
		},
	};

	const buildTree = (): ReactElement => (
		<CrashGuard onCrash={onCrash}>
			<Viewport size={screen.size()} {...{capabilities, settings, terminal, doubles}}>
				{element}
			</Viewport>
		</CrashGuard>
	);
	let tree: ReactElement = buildTree();

	if (capabilities.glyphs === 'unicode') {
		screen.checkGlyphs(() => {
			capabilities = {...capabilities, glyphs: 'ascii'};
			rebuild();
		});
	}

	// In debug mode Ink writes each frame whole and at once, in CI too, which is what we need.
	const ink = render(tree, {
		stdin,
		stdout,
		debug: true,
		exitOnCtrlC: false,
		patchConsole: false,
		isScreenReaderEnabled: false,
	});

	function renderNow(): void {
		if (isMounted) ink.rerender(tree);
	}

	function rebuild(): void {
		tree = buildTree();
		renderNow();
	}

	function handle(key: Key): void {
		if (held) held.push(key);
		else if (!isMounted) return;
		// Rendering now, not next tick, means that the next key in the chunk sees this one's work.
		else renderAfter(() => press(isTyping ? key.replace('wheel-', '') : commandOf(key)));
		for (const clicked of clickedKeys.splice(0)) handle(clicked);
	}

	const stopKeys = screen.onKey(key => {
		try {
			handle(key);
		} catch (error) {
			onCrash(error);
		}
	});
	const followMouse = (): void => screen.allowClicks(settings.getState().mouse);
	const stopSettings = settings.subscribe(followMouse);
	followMouse();
	const stopResizes = screen.onResize(rebuild);

	return {
		unmount(): void {
			isMounted = false;
			stopKeys();
			stopResizes();
			stopSettings();
			ink.unmount();
		},
	};
}
