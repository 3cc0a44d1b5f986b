// The flags that several commands take.

import {allSettings, type Setting, type Settings, settingsAmong} from '../../match/settings.js';
import {type RulesGiven, rulesFrom} from '../../notation/rules-name.js';
import {colours} from '../../rules/players.js';
import {connectRange, type Rules, sideRange} from '../../rules/rules.js';
import {capitalise} from '../../text/words.js';
import {usageError} from '../process/output.js';
import type {Command} from './command.js';
import type {Flag, Flags, ValuesOf} from './flag.js';
import {boardSize, oneOf, seconds, wholeNumber} from './value-readers.js';

/** Asking for less is never wrong, so every command takes these. */
const terminalFlags = {
	plain: {
		kind: 'switch',
		help: 'Print lines of text. Games count columns from 0',
	},
	ascii: {kind: 'switch', help: 'Draw with plain ASCII characters only'},
	color: {kind: 'toggle', help: 'Draw in colour, or without'},
} satisfies Flags;

const commonFlags = {
	...terminalFlags,
	help: {kind: 'switch', short: 'h', help: 'Print this help'},
	version: {kind: 'switch', short: 'v', help: 'Print the version'},
} satisfies Flags;

/** Those that the command declares, and those that every command takes. */
export function flagsOf(command: Command): Flags {
	return {...command.flags, ...commonFlags};
}

export const boardFlags = {
	board: {
		kind: 'value',
		placeholder: 'CxR',
		help: `Columns and rows, each from ${sideRange.least} to ${sideRange.most} (7x6)`,
		read: boardSize,
	},
	connect: {
		kind: 'value',
		placeholder: 'N',
		help: `Discs in a row to win, from ${connectRange.least} to ${connectRange.most} (4)`,
		read: wholeNumber(connectRange.least, connectRange.most),
	},
} satisfies Flags;

/** Each flag is in range by now, but the line may not fit the board. */
export function checkedRules(given: RulesGiven): Rules {
	const rules = rulesFrom(given);
	if (rules.ok) return rules.value;
	throw usageError(`${capitalise(rules.reason)}.`);
}

export function checkedBoard({board, connect}: ValuesOf<typeof boardFlags>): RulesGiven {
	checkedRules({board, connect});
	return {board, connect};
}

/** For a command that reads a game. Their values are `ReadOptions`. */
export const notationFlags = {
	first: {
		kind: 'value',
		placeholder: colours.join('|'),
		help: 'Who starts the first game (red)',
		read: oneOf(colours),
	},
	zeroBased: {kind: 'switch', help: "Read a GAME's columns from 0, not from 1"},
} satisfies Flags;

function flagOf(setting: Setting, help: string): Flag {
	if (typeof setting.initial === 'boolean') return {kind: 'toggle', help};
	const names = 'values' in setting ? setting.values.map(String) : [];
	return {kind: 'value', placeholder: 'NAME', help, read: oneOf(names)};
}

const settingFlags: Flags = Object.fromEntries(
	allSettings.flatMap(([name, setting]) =>
		setting.flagHelp ? [[name, flagOf(setting, setting.flagHelp)]] : [],
	),
);

export const seedFlag = {
	kind: 'value',
	placeholder: 'N',
	help: 'The same N makes the computer play the same',
	read: wholeNumber(0, Number.MAX_SAFE_INTEGER),
} satisfies Flag;

/** For a command that runs a bot. */
export const secondsFlag = {
	kind: 'value',
	placeholder: 'N',
	help: 'Seconds that a bot may take for a move',
	read: seconds,
	default: '2',
} satisfies Flag;

/** For a command that shows a game. */
export const presentationFlags = {
	...terminalFlags,
	...settingFlags,
	seed: seedFlag,
} satisfies Flags;

/** How a game is shown, and how the computer plays, in this run alone. */
export type Presentation = {
	readonly plain: boolean;
	readonly ascii: boolean;
	readonly color: boolean | undefined;
	readonly settings: Partial<Settings>;
	readonly seed: number | undefined;
};

export function presentationOf(flags: ValuesOf<typeof presentationFlags>): Presentation {
	const {plain, ascii, color, seed} = flags;
	const settings = settingsAmong(flags);
	if (plain && settings.spoken) throw usageError('Give --plain or --spoken, not both.');
	return {plain, ascii, color, seed, settings};
}
