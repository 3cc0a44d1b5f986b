// Reads a program's screen as a terminal would draw it.
import xterm, {type Terminal} from '@xterm/headless';
import {createListeners} from '../../source/state/listeners.js';

export type Condition = string | RegExp | ((screen: string) => boolean);

export type Screen = {
	/** For colours, modes and scrollback. */
	readonly terminal: Terminal;
	/** Every byte so far. */
	readonly output: string;
	screen(): string;
	/** Resolves with the first whole frame that meets the condition. */
	waitFor(condition: Condition, timeoutMs?: number): Promise<string>;
};

/** The program's side of a screen. */
type Feed = {
	write(text: string): void;
	resize(columns: number, rows: number): void;
	/** Resolves once all that was written is on the screen. */
	end(): Promise<void>;
};

function holds(condition: Condition, screen: string): boolean {
	if (typeof condition === 'string') return screen.includes(condition);
	return condition instanceof RegExp ? condition.test(screen) : condition(screen);
}

/** What a terminal shows, without styles or trailing spaces. */
export function textOf(terminal: Terminal): string {
	const buffer = terminal.buffer.active;
	return Array.from({length: terminal.rows}, (_, row) =>
		(buffer.getLine(buffer.baseY + row)?.translateToString(true) ?? '').trimEnd(),
	).join('\n');
}

export function openScreen(cols: number, rows: number, scrollback: number = 1000): [Screen, Feed] {
	const terminal = new xterm.Terminal({cols, rows, scrollback, allowProposedApi: true});
	const changes = createListeners();
	let output: string = '';
	let hasEnded: boolean = false;
	/** Reading the screen is most of what a guest costs the benchmark. */
	let lastRead: string | undefined;

	function screen(): string {
		lastRead ??= textOf(terminal);
		return lastRead;
	}

	function onChange(): void {
		lastRead = undefined;
		changes.tell();
	}

	function waitFor(condition: Condition, timeoutMs: number = 30_000): Promise<string> {
		return new Promise((resolve, reject) => {
			const timer = setTimeout(() => settle('Timed out'), timeoutMs);
			const stop = changes.subscribe(check);

			function settle(failure?: string): void {
				clearTimeout(timer);
				stop();
				if (failure) reject(new Error(`${failure} waiting for ${condition}:\n${screen()}`));
				else resolve(screen());
			}

			function check(): void {
				if (!terminal.modes.synchronizedOutputMode && holds(condition, screen())) settle();
				else if (hasEnded) settle('The program ended while');
			}

			check();
		});
	}

	const shown: Screen = {
		terminal,
		screen,
		waitFor,
		get output(): string {
			return output;
		},
	};
	const feed: Feed = {
		write(text): void {
			output += text;
			terminal.write(text, onChange);
		},
		resize(newColumns, newRows): void {
			terminal.resize(newColumns, newRows);
			lastRead = undefined;
		},
		async end(): Promise<void> {
			await new Promise<void>(resolve => terminal.write('', resolve));
			hasEnded = true;
			onChange();
		},
	};
	return [shown, feed];
}
