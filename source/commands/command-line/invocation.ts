import manifest from '../../../package.json' with {type: 'json'};
import {type Settings, themeNames} from '../../match/settings.js';
import {type Colour, colours, levelNames, type Player, players} from '../../rules/players.js';
import {quote} from '../../text/printable.js';
import {alternatives} from '../../text/words.js';
import {usageError} from '../process/output.js';
import {type Arguments, type FlagName, type Flags, parseArguments} from './flags.js';
import {help} from './help.js';

/** How a game is shown, and how the computer plays, in this run alone. */
export type Presentation = {
	readonly plain: boolean;
	readonly ascii: boolean;
	readonly color: boolean | undefined;
	readonly settings: Partial<Settings>;
	readonly seed: number | undefined;
};

type Notation = {readonly first: Colour | undefined; readonly zeroBased: boolean};

export type Play = Presentation &
	Notation & {
		readonly command: 'play';
		readonly seats: Readonly<Record<Colour, Player>>;
		readonly moves: string | undefined;
		readonly isNew: boolean;
	};

export type Review = Presentation &
	Notation & {
		readonly command: 'review';
		readonly input: string | undefined;
		readonly json: boolean;
	};

/** A command line, checked and understood. */
export type Invocation =
	| Play
	| Review
	| {command: 'print'; text: string}
	| {command: 'history'; json: boolean}
	| {command: 'serve'; host: string; port: number; authorizedKeys: string | undefined}
	| {
			command: 'solve';
			games: readonly string[];
			first: Colour;
			zeroBased: boolean;
			all: boolean;
			book: boolean;
			stats: boolean;
	  };

const newMatchFlags: readonly FlagName[] = ['red', 'yellow', 'vs', 'first', 'moves', 'new'];
const presentationFlags: readonly FlagName[] = ['animation', 'hints', 'theme', 'seed'];

/** Asking for less is never wrong, so every command takes these. */
const commonFlags: readonly FlagName[] = ['plain', 'ascii', 'color'];

const flagsByCommand = {
	play: [...newMatchFlags, ...presentationFlags, 'zeroBased'],
	review: [...presentationFlags, 'json', 'first', 'zeroBased'],
	solve: ['all', 'book', 'stats', 'first', 'zeroBased'],
	history: ['json'],
	serve: ['host', 'port', 'authorizedKeys'],
} as const satisfies Record<string, readonly FlagName[]>;

const commands = ['review', 'solve', 'history', 'serve'] as const;

function oneOf<Value extends string>(
	flag: string,
	values: readonly Value[],
	text?: string,
): Value | undefined {
	const value = values.find(each => each === text?.toLowerCase().replace('color', 'colour'));
	if (value || text === undefined) return value;
	throw usageError(`--${flag} must be ${alternatives(values)}, not ${quote(text)}.`);
}

function wholeNumber(flag: string, most: number, text?: string): number | undefined {
	if (text === undefined) return undefined;
	if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
	throw usageError(`--${flag} must be a whole number from 0 to ${most}, not ${quote(text)}.`);
}

function playerOf(flag: string, text: string = 'human'): Player {
	const player = players.find(
		(name, level) => name === text.toLowerCase() || (level > 0 && text === String(level)),
	);
	if (player) return player;
	const allowed = alternatives(['human', `1-${levelNames.length}`, ...levelNames]);
	throw usageError(`--${flag} must be ${allowed}, not ${quote(text)}.`);
}

function seatsOf({red, yellow, vs}: Flags): Play['seats'] {
	if (vs !== undefined && yellow !== undefined) {
		throw usageError('--vs is short for --yellow, so give only one of them.');
	}

	return {
		red: playerOf('red', red),
		yellow: playerOf(vs === undefined ? 'yellow' : 'vs', vs ?? yellow),
	};
}

function presentationOf(flags: Flags): Presentation {
	const {plain = false, ascii = false, color, animation, hints} = flags;
	const theme = oneOf('theme', themeNames, flags.theme);
	const chosen = Object.entries({theme, animation, hints}).filter(
		([, value]) => value !== undefined,
	);
	const seed = wholeNumber('seed', Number.MAX_SAFE_INTEGER, flags.seed);
	return {plain, ascii, color, settings: Object.fromEntries(chosen), seed};
}

function commandOf({words: [word], given}: Arguments): keyof typeof flagsByCommand {
	const command = word === undefined ? 'play' : commands.find(name => name === word);
	if (!command) {
		throw usageError(
			`Unknown command ${quote(word ?? '')}: try ${alternatives(commands)}, or none to play.`,
		);
	}

	const allowed: readonly FlagName[] = [...flagsByCommand[command], ...commonFlags];
	for (const [name, written] of given) {
		if (allowed.includes(name)) continue;
		throw usageError(
			`${written} is not an option of ${command === 'play' ? 'the game' : command}.`,
		);
	}

	return command;
}

export async function readInvocation(argv: readonly string[]): Promise<Invocation> {
	const parsed = await parseArguments(argv);
	const {flags, given} = parsed;
	if (given.has('help') || parsed.words[0] === 'help') return {command: 'print', text: help};
	if (given.has('version')) return {command: 'print', text: `${manifest.version}\n`};

	const command = commandOf(parsed);
	const words = parsed.words.slice(1);
	const {json = false, zeroBased = false, all = false, book = true, stats = false} = flags;
	const first = oneOf('first', colours, flags.first);
	if (command === 'solve') {
		return {command, games: words, first: first ?? 'red', zeroBased, all, book, stats};
	}

	if (command === 'review') {
		// A game with spaces in it need not be quoted.
		const input = words.length > 0 ? words.join(' ') : undefined;
		return {command, input, json, first, zeroBased, ...presentationOf(flags)};
	}

	if (words[0] !== undefined) throw usageError(`${command} takes no argument ${quote(words[0])}.`);
	if (command === 'history') return {command, json};
	if (command === 'serve') {
		// To the system, an empty address means every address.
		if (flags.host === '') throw usageError('--host needs a value.');
		const port = wholeNumber('port', 65_535, flags.port) ?? 2222;
		return {command, host: flags.host ?? '127.0.0.1', port, authorizedKeys: flags.authorizedKeys};
	}

	const isNew = newMatchFlags.some(name => given.has(name));
	const {moves} = flags;
	return {command, seats: seatsOf(flags), first, moves, zeroBased, isNew, ...presentationOf(flags)};
}
