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

/** meow takes most words that start with a dash for flags, but not one that starts with this. */
const shield: string = '\0';

/** A board or a list of moves may start with a dash, but a flag's name has no space or slash. */
function isFlag(word: string): boolean {
	return /^-[-\p{L}][^\s/=]*(?:=|$)/u.test(word);
}

/** `-3x`, but not `-`, or the score in `solve 44 -3`. */
function isStray(word: string): boolean {
	return /^-[^\s/]+$/.test(word) && !/^-\d+$/.test(word);
}

/** meow would report these faults over several lines, or let them pass. */
function checkFlags(argv: readonly string[], flags: Flags): Map<string, string> {
	const declared = Object.entries(flags);
	const given = new Map<string, string>();
	let valueIndex: number | undefined;
	for (const [index, word] of argv.entries()) {
		if (word === '--') break;
		if (index === valueIndex || !(isFlag(word) || isStray(word))) continue;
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

		if (takesValue && value === undefined) valueIndex = index + 1;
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
	const {input, flags: values} = meow({
		importMeta: import.meta,
		argv: argv.map(word => (word.startsWith('-') && !isFlag(word) ? shield + word : word)),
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
	const found = Object.entries(values).map(([name, value]) => [
		name,
		typeof value === 'string' ? value.replace(shield, '') : value,
	]);
	return {
		words: input.map(word => word.replace(shield, '')),
		found: Object.fromEntries(found),
		given,
	};
}
