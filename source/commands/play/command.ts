import {longestMatch} from '../../match/limits.js';
import {commandOf, isBot, levelNames, players} from '../../rules/players.js';
import {accept, type Result} from '../../rules/result.js';
import {wrap} from '../../text/fit.js';
import {alternatives} from '../../text/words.js';
import type {Command} from '../command-line/command.js';
import type {Flags, ValuesOf} from '../command-line/flag.js';
import {readNames} from '../command-line/read-names.js';
import {
	boardFlags,
	checkedBoard,
	notationFlags,
	presentationFlags,
	presentationOf,
	secondsFlag,
} from '../command-line/shared-flags.js';
import {anyText, mustBe, wholeNumber} from '../command-line/value-readers.js';
import {usageError} from '../process/output.js';
import type {PlayerAsked, PlayOptions} from './options.js';

/** The last number is for the strongest level that the board has. */
const numbered = [...levelNames.slice(0, levelNames.indexOf('master')), 'strongest'] as const;
const levelNumbers: string = `1-${numbered.length}`;

function readPlayer(text: string): Result<PlayerAsked, string> {
	if (isBot(text) && commandOf(text).trim() !== '') return accept(text);
	const player =
		players.find(name => name === text.toLowerCase()) ??
		numbered.find((_, index) => text === String(index + 1));
	return player
		? accept(player)
		: mustBe(alternatives(['human', levelNumbers, ...levelNames, 'bot:BOT']), text);
}

const seatFlag = {kind: 'value', placeholder: 'WHO', read: readPlayer} as const;

/** Any of these starts a new match. */
const newMatchFlags = {
	red: {
		...seatFlag,
		help: wrap(
			`Who plays Red: human (the default), or the computer at level ${levelNumbers}, or at one of these: ${levelNames.join(' ')}. bot:BOT is your own program`,
			46,
		).join('\n'),
	},
	yellow: {...seatFlag, help: 'The same, for Yellow'},
	vs: {...seatFlag, help: 'Short for --yellow WHO'},
	names: {kind: 'value', placeholder: 'A,B', help: 'What to call Red and Yellow', read: readNames},
	firstTo: {
		kind: 'value',
		placeholder: 'N',
		help: 'The first to win N games wins the match',
		read: wholeNumber(1, longestMatch),
	},
	...boardFlags,
	moves: {
		kind: 'value',
		placeholder: 'GAME',
		help: 'Start after these moves, such as 4453',
		read: anyText,
	},
	first: notationFlags.first,
	new: {kind: 'switch', help: 'Start a new match, and leave the old one\nin the history'},
} satisfies Flags;

const flags = {
	...newMatchFlags,
	seconds: secondsFlag,
	...notationFlags,
	...presentationFlags,
} satisfies Flags;

function seatsOf({red, yellow, vs}: ValuesOf<typeof flags>): PlayOptions['seats'] {
	if (vs && yellow) throw usageError('--vs is short for --yellow, so give only one of them.');
	return {red: red ?? 'human', yellow: vs ?? yellow ?? 'human'};
}

export const playCommand: Command<typeof flags, PlayOptions & {readonly seconds: number}> = {
	name: 'the game',
	help: 'Play. If you left a match unfinished, it goes on.',
	examples: [
		'--vs club',
		'--names Ann,Bob --first-to 3',
		'--red perfect --yellow expert',
		'--moves 4453 --hints',
		'--board 8x7 --vs master',
	],
	flags,
	optionsOf: ({flags, given}) => ({
		...flags,
		...checkedBoard(flags),
		...presentationOf(flags),
		seats: seatsOf(flags),
		isNew: Object.keys(newMatchFlags).some(name => given.has(name)),
		resumesSameTerms:
			['names', 'firstTo'].some(name => given.has(name)) &&
			!['new', 'moves', 'first'].some(name => given.has(name)),
	}),
	run: async options =>
		Object.values(options.seats).some(isBot)
			? (await import('./play-bots.js')).playBots(options, options.seconds)
			: (await import('./play.js')).play(options),
};
