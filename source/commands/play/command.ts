import type {Seats} from '../../match/match.js';
import type {ReadOptions} from '../../notation/read-game.js';
import {levelNames, type Player, players} from '../../rules/players.js';
import {accept, type Result} from '../../rules/result.js';
import {alternatives} from '../../text/words.js';
import type {Command} from '../command-line/command.js';
import type {Flags, ValuesOf} from '../command-line/flag.js';
import {
	notationFlags,
	type Presentation,
	presentationFlags,
	presentationOf,
} from '../command-line/shared-flags.js';
import {anyText, mustBe} from '../command-line/value-readers.js';
import {usageError} from '../process/output.js';

const levelNumbers: string = `1-${levelNames.length}`;

function readPlayer(text: string): Result<Player, string> {
	const player = players.find(
		(name, level) => name === text.toLowerCase() || (level > 0 && text === String(level)),
	);
	return player
		? accept(player)
		: mustBe(alternatives(['human', levelNumbers, ...levelNames]), text);
}

const seatFlag = {kind: 'value', placeholder: 'WHO', read: readPlayer} as const;

/** Any of these starts a new match. */
const newMatchFlags = {
	red: {
		...seatFlag,
		help: `human (the default), ${levelNumbers}, or a level's name:\n${levelNames.join(' ')}`,
	},
	yellow: {...seatFlag, help: 'The same, for Yellow'},
	vs: {...seatFlag, help: 'Short for --yellow WHO'},
	moves: {kind: 'value', placeholder: 'GAME', help: 'Start from this position', read: anyText},
	first: notationFlags.first,
	new: {kind: 'switch', help: 'A new match; so do those above, and --first'},
} satisfies Flags;

const flags = {...newMatchFlags, ...notationFlags, ...presentationFlags} satisfies Flags;

export type PlayOptions = Presentation &
	ReadOptions & {
		readonly seats: Seats;
		readonly moves: string | undefined;
		readonly isNew: boolean;
	};

function seatsOf({red, yellow, vs}: ValuesOf<typeof flags>): Seats {
	if (vs && yellow) throw usageError('--vs is short for --yellow, so give only one of them.');
	return {red: red ?? 'human', yellow: vs ?? yellow ?? 'human'};
}

export const playCommand: Command<typeof flags, PlayOptions> = {
	name: 'the game',
	help: 'Play. Picks up an unfinished match.',
	examples: ['--vs club', '--red perfect --yellow expert', '--moves 4453 --hints'],
	flags,
	optionsOf: ({flags, given}) => ({
		...flags,
		...presentationOf(flags),
		seats: seatsOf(flags),
		isNew: Object.keys(newMatchFlags).some(name => given.has(name)),
	}),
	run: async options => (await import('./play.js')).play(options),
};
