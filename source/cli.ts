#!/usr/bin/env node
import {type Invocation, readInvocation} from './commands/command-line/invocation.js';
import {
	CommandError,
	exitCodes,
	guardStandardStreams,
	print,
	reportError,
} from './commands/process/output.js';
import {messageOf} from './text/message.js';

/** Each command loads only when it is asked for, so that none slows another's start. */
async function run(invocation: Invocation): Promise<number> {
	switch (invocation.command) {
		case 'print':
			await print(invocation.text);
			return exitCodes.done;
		case 'play':
			return (await import('./commands/play.js')).play(invocation);
		case 'review':
			return (await import('./commands/review/screen.js')).reviewWherePossible(invocation);
		case 'solve':
			return (await import('./commands/solve/solve.js')).solve(invocation.games, invocation);
		case 'history':
			return (await import('./commands/history.js')).history(invocation);
		case 'serve':
			return (await import('./commands/serve/serve.js')).serve(invocation);
	}
}

function fail(error: unknown): number {
	reportError(messageOf(error));
	return error instanceof CommandError ? error.exitCode : exitCodes.badInput;
}

/** An open stdin must not keep a finished command alive. */
function exit(exitCode: number): void {
	process.stderr.write('', () => process.exit(exitCode));
}

guardStandardStreams();
readInvocation(process.argv.slice(2)).then(run).catch(fail).then(exit);
