// What to run for the BOT on a command line.
import {statSync} from 'node:fs';
import {extname, resolve} from 'node:path';
import {fileURLToPath} from 'node:url';
import {accept, type Result, refuse} from '../rules/result.js';

export type Launch = {
	/** A program and its arguments, or else a line for the shell. */
	readonly command: readonly string[] | string;
	/** The descriptor that its answers come on. */
	readonly answersOn: 1 | 3;
	/** One of our own scripts speaks for it, and so prints nothing but answers. */
	readonly isAgent: boolean;
};

export type Machine = {
	/** Where the build put the two scripts that run an agent's file. */
	readonly directory: URL;
	readonly node: string;
	readonly isWindows: boolean;
};

export function launchOf(
	bot: string,
	{directory, node, isWindows}: Machine,
): Result<Launch, string> {
	const found = statSync(bot.slice(0, 4000), {throwIfNoEntry: false});
	const kind = extname(bot).toLowerCase();
	const isAgent = ['.py', '.js', '.mjs'].includes(kind);
	if (found?.isDirectory() && /[/\\]/.test(bot)) return refuse('it is a folder; name a file in it');
	if (!found?.isFile()) {
		// With a space, it is a command such as `pypy bot.py`.
		if (isAgent && !/\s/.test(bot)) return refuse('there is no such file');
		return accept({command: bot, answersOn: 1, isAgent: false});
	}

	const path = resolve(bot);
	const script = (name: string): string => fileURLToPath(new URL(name, directory));
	if (!isAgent) return accept({command: [path], answersOn: 1, isAgent});
	if (kind !== '.py') {
		const command = [node, '--no-warnings', script('run-agent.mjs'), path];
		return accept({command, answersOn: 3, isAgent});
	}

	// A virtual environment on Windows has no python3.
	const python = isWindows ? 'python' : 'python3';
	return accept({command: [python, '-u', script('run-agent.py'), path], answersOn: 1, isAgent});
}
