import type {Terminal} from '@xterm/headless';

export type Condition = string | RegExp | ((screen: string) => boolean);

export function holds(condition: Condition, screen: string): boolean {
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
