import type {BotSeat} from '../../rules/players.js';
import type {Command} from '../command-line/command.js';
import type {Flags} from '../command-line/flag.js';
import {
	boardFlags,
	checkedBoard,
	notationFlags,
	secondsFlag,
	seedFlag,
} from '../command-line/shared-flags.js';
import {someText, wholeNumber} from '../command-line/value-readers.js';
import {usageError} from '../process/output.js';
import type {GradeOptions} from './grade.js';

const flags = {
	against: {
		kind: 'value',
		placeholder: 'BOT',
		help: 'Play it against another bot instead',
		read: someText,
	},
	positions: {
		kind: 'value',
		placeholder: 'FILE',
		help: 'Grade it on these alone, one a line',
		read: someText,
	},
	games: {
		kind: 'value',
		placeholder: 'N',
		help: 'Games against each level (40), or\nagainst another bot (200)',
		read: wholeNumber(1, 10_000),
	},
	json: {kind: 'switch', help: 'Print the grade as JSON'},
	seconds: secondsFlag,
	seed: {...seedFlag, help: 'Each N gives other openings', default: '1'},
	...boardFlags,
	...notationFlags,
} satisfies Flags;

/** People who have seated a bot write it here in the same way. */
function seatOf(typed: string): BotSeat {
	return `bot:${typed.replace(/^bot:/, '')}`;
}

export const gradeCommand: Command<typeof flags, GradeOptions> = {
	name: 'grade',
	arguments: 'BOT',
	help: "Grade your own program against perfect play. BOT is a .py file for\nKaggle's ConnectX, a .js or .mjs file, or a command in quotes.",
	examples: ['grade bot.py'],
	flags,
	optionsOf({words: [bot, another], flags}): GradeOptions {
		const {against, positions, games} = flags;
		if (!bot?.trim()) throw usageError('grade needs a BOT, such as bot.py.');
		if (another !== undefined)
			throw usageError('Put a command in quotes, or give a second bot with --against.');
		if (positions && (against || games))
			throw usageError(
				`--positions plays no games, so it cannot go with ${against ? '--against' : '--games'}.`,
			);
		return {
			...flags,
			...checkedBoard(flags),
			seats: [bot, against ?? []].flat().map(seatOf),
			games: games ?? (against ? 200 : 40),
			seed: flags.seed >>> 0,
		};
	},
	run: async options => (await import('./grade.js')).grade(options),
};
