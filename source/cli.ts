import {type Invocation, readInvocation} from './commands/command-line/invocation.js';
import {commands} from './commands/commands.js';
import {
	type CommandError,
	exitCodes,
	guardStandardStreams,
	print,
	reportError,
} from './commands/process/output.js';
import {messageOf} from './text/message.js';

async function run(invocation: Invocation): Promise<number> {
	if ('command' in invocation) return invocation.command.run(invocation.options);
	await print(invocation.text);
	return exitCodes.done;
}

function fail(error: unknown): number {
	// The server's bundle has a copy of the class, so `instanceof` would miss its errors.
	const {exitCode = exitCodes.badInput, quoted} = error as Partial<CommandError>;
	reportError(messageOf(error), quoted);
	return exitCode;
}

/** An open stdin must not keep a finished command alive. */
function exit(exitCode: number): void {
	process.stderr.write('', () => process.exit(exitCode));
}

guardStandardStreams();
readInvocation(process.argv.slice(2), commands).then(run).catch(fail).then(exit);
