import {randomSeed} from '../../engine/levels/random.js';
import type {Computer} from '../../play/computer.js';
import type {Storage} from '../../storage/storage.js';
import {calendarOf} from '../../study/progress/days.js';
import type {Services} from '../../study/services.js';
import {type Capabilities, detectCapabilities} from '../../terminal/capabilities.js';
import type {Presentation} from '../command-line/shared-flags.js';
import {createEngine} from './engine.js';

/** A person is at the keyboard, and not a pipe. */
export function isInteractive(): boolean {
	return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}

export function canDrawFullScreen({plain}: Presentation): boolean {
	return !plain && Boolean(process.stdout.isTTY) && process.env.TERM !== 'dumb';
}

/** Flags outrank the environment. */
export function capabilitiesOf({ascii, color}: Presentation): Capabilities {
	const forced = color === undefined ? {} : {FORCE_COLOR: String(color)};
	const detected = detectCapabilities({...process.env, ...forced});
	return ascii ? {...detected, glyphs: 'ascii'} : detected;
}

export function computerOf({seed}: Presentation): Computer {
	return {engine: createEngine(), seed: (seed ?? randomSeed()) >>> 0};
}

export function servicesOf(presentation: Presentation, storage: Storage): Services {
	return {
		...computerOf(presentation),
		progress: storage.progress,
		archive: storage,
		...calendarOf(),
	};
}
