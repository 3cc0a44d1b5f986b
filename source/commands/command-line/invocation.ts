import manifest from '../../../package.json' with {type: 'json'};
import {quote} from '../../text/printable.js';
import {alternatives} from '../../text/words.js';
import {usageError} from '../process/output.js';
import type {Command, CommandList} from './command.js';
import {type Flag, type Flags, spell} from './flag.js';
import {formatHelp} from './help.js';
import {type ParsedArguments, parseArguments} from './parse.js';
import {flagsOf} from './shared-flags.js';

/** A command line, checked and understood: a command to run, or else a text to print. */
export type Invocation =
	{readonly command: Command; readonly options: unknown} | {readonly text: string};

function findCommand(word: string | undefined, {bare, named}: CommandList): Command {
	if (word === undefined) return bare;
	const command = named.find(({name, aliases}) => name === word || aliases?.includes(word));
	if (command) return command;
	const names = alternatives(named.map(({name}) => name));
	throw usageError(`Unknown command ${quote(word)}: try ${names}, or none to play.`);
}

function readFlag(name: string, flag: Flag, found: unknown): unknown {
	if (flag.kind === 'switch') return found ?? false;
	if (flag.kind === 'toggle') return found;
	const text = found ?? flag.default;
	if (text === undefined) return undefined;
	const read = flag.read(String(text));
	if (read.ok) return read.value;
	throw usageError(`${spell(name)} ${read.reason}.`);
}

function invoke(parsed: ParsedArguments, commands: CommandList): Invocation {
	const [word, ...words] = parsed.words;
	const command = findCommand(word, commands);
	const title = word ?? command.name;
	const taken = flagsOf(command);
	for (const [name, written] of parsed.given) {
		if (!taken[name]) throw usageError(`${written} is not an option of ${title}.`);
	}

	if (!command.arguments && words[0] !== undefined) {
		throw usageError(`${title} takes no argument ${quote(words[0])}.`);
	}

	const flags = Object.fromEntries(
		Object.entries(command.flags).map(([name, flag]) => [
			name,
			readFlag(name, flag, parsed.found[name]),
		]),
	);
	const given = new Set(parsed.given.keys());
	return {command, options: command.optionsOf({words, flags, given})};
}

export async function readInvocation(
	argv: readonly string[],
	commands: CommandList,
): Promise<Invocation> {
	// A flag may come before its command, so two flags of one name must be of one kind.
	const everyFlag: Flags = Object.assign({}, ...[commands.bare, ...commands.named].map(flagsOf));
	const parsed = await parseArguments(argv, everyFlag);
	if (parsed.given.has('help') || parsed.words[0] === 'help') return {text: formatHelp(commands)};
	if (parsed.given.has('version')) return {text: `${manifest.version}\n`};
	return invoke(parsed, commands);
}
