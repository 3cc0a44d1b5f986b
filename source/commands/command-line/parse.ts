// Splits a command line into words and flags, before it is known which command they are for.
import {quote} from '../../text/printable.js';
import {usageError} from '../process/output.js';
import {type Flags, spellingsOf} from './flag.js';

export type ParsedArguments = {
	readonly words: readonly string[];
	/** By name, what meow found: text for a flag that takes a value, and otherwise a boolean. */
	readonly found: Readonly<Record<string, unknown>>;
	/** By name, each flag that was given, as it was written. */
	readonly given: ReadonlyMap<string, string>;
};

function isFlag(word: string): boolean {
	return /^-[-\p{L}]/u.test(word);
}

/** meow would report these faults over several lines, or let them pass. */
function checkFlags(argv: readonly string[], flags: Flags): Map<string, string> {
	const declared = Object.entries(flags);
	const given = new Map<string, string>();
	for (const [index, word] of argv.entries()) {
		if (word === '--') break;
		if (!isFlag(word)) continue;
		const [written = '', value] = word.split('=');
		const known = declared.find(([name, flag]) => spellingsOf(name, flag).includes(written));
		if (!known) throw usageError(`Unknown flag ${quote(written)}.`);
		const [name, {kind}] = known;
		const takesValue = kind === 'value';
		if (takesValue && given.has(name)) throw usageError(`${written} is given twice.`);
		if (!takesValue && value !== undefined) throw usageError(`${written} takes no value.`);
		if (takesValue && value === undefined && isFlag(argv[index + 1] ?? '--')) {
			throw usageError(`${written} needs a value.`);
		}

		given.set(name, written);
	}

	return given;
}

export async function parseArguments(
	argv: readonly string[],
	flags: Flags,
): Promise<ParsedArguments> {
	// The bare command is the usual one, and starts sooner without a parser.
	if (argv.length === 0) return {words: [], found: {}, given: new Map()};

	const given = checkFlags(argv, flags);
	const {default: meow} = await import('meow');
	const {input: words, flags: found} = meow({
		importMeta: import.meta,
		argv: [...argv],
		pkg: {name: 'connect-four'},
		autoHelp: false,
		autoVersion: false,
		booleanDefault: undefined,
		flags: Object.fromEntries(
			Object.entries(flags).map(([name, {kind, short}]) => [
				name,
				{type: kind === 'value' ? 'string' : 'boolean', shortFlag: short},
			]),
		),
	});
	return {words, found, given};
}
