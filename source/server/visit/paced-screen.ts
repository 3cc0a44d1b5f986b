import {createListeners} from '../../state/listeners.js';
import type {Size} from '../../terminal/frame-diff.js';
import type {FullScreen} from '../../terminal/full-screen.js';
import type {Key} from '../../terminal/keys.js';
import {createAllowance} from '../ssh/allowance.js';

type Options = {
	readonly keysPerSecond: number;
	/** Called for each key that is ignored. */
	readonly onExcess: () => void;
	readonly onError: (error: unknown) => void;
};

/** Enough for a whole game typed at once. */
const burstSeconds: number = 2;
const resizeMs: number = 50;

/**
 * Every key and resize costs a frame on the thread that all guests share. So keys take turns with
 * other guests', those over the rate are ignored, and a run of resizes becomes its last.
 */
export function pacedScreen(screen: FullScreen, options: Options): FullScreen {
	const {keysPerSecond, onExcess, onError} = options;
	const burst = Math.max(1, keysPerSecond * burstSeconds);
	const allows = createAllowance(keysPerSecond, burst);
	const keys = createListeners<[Key]>();
	const waiting: Key[] = [];
	let turn: NodeJS.Immediate | undefined;
	let nextSize: Size = screen.size();
	let resizing: NodeJS.Timeout | undefined;

	function guarded(work: () => void): void {
		try {
			work();
		} catch (error) {
			onError(error);
		}
	}

	function takeTurn(): void {
		const key = waiting.shift();
		turn = key === undefined ? undefined : setImmediate(takeTurn);
		if (key !== undefined) guarded(() => keys.tell(key));
	}

	screen.onKey(key => {
		if (waiting.length >= burst || !allows()) return onExcess();
		waiting.push(key);
		if (!turn) takeTurn();
	});

	return {
		...screen,
		onKey: keys.subscribe,
		resize(size: Size): void {
			nextSize = size;
			resizing ??= setTimeout(() => {
				resizing = undefined;
				guarded(() => screen.resize(nextSize));
			}, resizeMs);
		},
		close(): Promise<void> {
			waiting.length = 0;
			clearTimeout(resizing);
			return screen.close();
		},
	};
}
