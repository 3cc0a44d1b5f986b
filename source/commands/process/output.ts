import {closeSync} from 'node:fs';
import {isatty} from 'node:tty';
import {printable} from '../../text/printable.js';

export const exitCodes = {done: 0, badInput: 1, wrongUsage: 2} as const;

/** Ends a command with one line that names the cause and the cure. */
export class CommandError extends Error {
	readonly exitCode: number;
	/** Another program's words, to go under the line. */
	readonly quoted: readonly string[];

	constructor(
		message: string,
		exitCode: number = exitCodes.badInput,
		quoted: readonly string[] = [],
	) {
		super(message);
		this.exitCode = exitCode;
		this.quoted = quoted;
	}
}

export function usageError(message: string): CommandError {
	return new CommandError(`${message} See connect-four --help.`, exitCodes.wrongUsage);
}

function errorLine(message: string): string {
	return `connect-four: ${printable(message)}\n`;
}

export function reportError(message: string, quoted: readonly string[] = []): void {
	process.stderr.write(errorLine(message) + quoted.map(line => `  ${printable(line)}\n`).join(''));
}

/** For errors that may never stop coming. It waits for its reader, and ends when that has gone. */
export function printError(message: string): Promise<void> {
	return new Promise(resolve => {
		process.stderr.write(errorLine(message), (error?: NodeJS.ErrnoException | null) => {
			if (error?.code === 'EPIPE' || error?.code === 'EIO') process.exit(exitCodes.badInput);
			resolve();
		});
	});
}

/** A reader that has had enough, as `head` soon has, is no error. */
function endOnOutputError(error: NodeJS.ErrnoException): never {
	if (error.code === 'EPIPE' || error.code === 'EIO') process.exit(exitCodes.done);
	reportError(`Cannot write the output: ${error.message}`);
	process.exit(exitCodes.badInput);
}

/** Resolves once stdout has taken the text, so that a slow reader slows us and nothing piles up. */
export function print(text: string): Promise<void> {
	return new Promise(resolve => {
		process.stdout.write(text, error => {
			if (error) endOnOutputError(error);
			resolve();
		});
	});
}

/** Keeps a reader or a terminal that has gone away from crashing the process. */
export function guardStandardStreams(): void {
	// Whoever writes hears of a failure through the callback; unheard, it would also be thrown.
	for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

	// On exit Node resets each terminal that is still open, and aborts if one has hung up.
	const terminals = [0, 1, 2].filter(isatty);
	process.on('exit', () => {
		for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
	});
}

export function jsonLine(value: unknown): string {
	return `${JSON.stringify(value)}\n`;
}
