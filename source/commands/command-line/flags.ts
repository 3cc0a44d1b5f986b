import {quote} from '../../text/printable.js';
import {usageError} from '../process/output.js';

const switches = [
	'all',
	'animation',
	'ascii',
	'book',
	'color',
	'help',
	'hints',
	'json',
	'new',
	'plain',
	'stats',
	'version',
	'zeroBased',
] as const;

const valued = [
	'authorizedKeys',
	'first',
	'host',
	'moves',
	'port',
	'red',
	'seed',
	'theme',
	'vs',
	'yellow',
] as const;

export type Flags = Partial<
	Record<(typeof switches)[number], boolean> & Record<(typeof valued)[number], string>
>;

export type FlagName = keyof Flags;

export type Arguments = {
	readonly words: readonly string[];
	readonly flags: Flags;
	/** Each flag that was given, as it was written. */
	readonly given: ReadonlyMap<FlagName, string>;
};

/** Switches that `--no-` may turn off. */
const reversible: readonly FlagName[] = ['animation', 'book', 'color', 'hints'];

function spell(name: FlagName): string {
	return `--${name.replace(/[A-Z]/g, letter => `-${letter.toLowerCase()}`)}`;
}

const spellings: ReadonlyMap<string, FlagName> = new Map([
	...[...switches, ...valued].map(name => [spell(name), name] as const),
	...reversible.map(name => [`--no-${name}`, name] as const),
	['-h', 'help'],
	['-v', 'version'],
]);

function isFlag(word: string): boolean {
	return /^-[-\p{L}]/u.test(word);
}

/** meow would report these faults over several lines, or let them pass. */
function checkFlags(argv: readonly string[]): Map<FlagName, string> {
	const given = new Map<FlagName, string>();
	for (const [index, word] of argv.entries()) {
		if (word === '--') break;
		if (!isFlag(word)) continue;
		const [written = '', value] = word.split('=');
		const name = spellings.get(written);
		if (!name) throw usageError(`Unknown flag ${quote(written)}.`);
		const takesValue = valued.some(each => each === name);
		if (takesValue && given.has(name)) throw usageError(`${written} is given twice.`);
		if (!takesValue && value !== undefined) throw usageError(`${written} takes no value.`);
		if (takesValue && value === undefined && isFlag(argv[index + 1] ?? '--')) {
			throw usageError(`${written} needs a value.`);
		}

		given.set(name, written);
	}

	return given;
}

export async function parseArguments(argv: readonly string[]): Promise<Arguments> {
	const given = checkFlags(argv);
	// The bare command is the usual one, and starts sooner without a parser.
	if (argv.length === 0) return {words: [], flags: {}, given};

	const {default: meow} = await import('meow');
	const {input, flags} = meow({
		importMeta: import.meta,
		argv: [...argv],
		pkg: {name: 'connect-four'},
		autoHelp: false,
		autoVersion: false,
		booleanDefault: undefined,
		flags: Object.fromEntries([
			...switches.map(name => [name, {type: 'boolean'}]),
			...valued.map(name => [name, {type: 'string'}]),
		]),
	});
	return {words: input, flags: flags as Flags, given};
}
