import {topics, topicTitles} from '../../study/puzzles/topics.js';
import {quote} from '../../text/printable.js';
import type {Command, CommandInput} from '../command-line/command.js';
import type {Flags} from '../command-line/flag.js';
import {presentationFlags, presentationOf} from '../command-line/shared-flags.js';
import {oneOf} from '../command-line/value-readers.js';
import {usageError} from '../process/output.js';
import type {PuzzleOptions} from './puzzle.js';

const flags = {
	daily: {kind: 'switch', help: "Today's puzzle, the same for everyone"},
	mine: {kind: 'switch', help: 'Puzzles made from your own mistakes'},
	topic: {
		kind: 'value',
		placeholder: 'NAME',
		help: [
			'Only puzzles on one topic:',
			...topics.map(topic => `${topic.padEnd(16)} ${topicTitles[topic]}`),
		].join('\n'),
		read: oneOf(topics),
	},
	all: {kind: 'switch', help: 'Print every puzzle. It needs --json too'},
	json: {kind: 'switch', help: 'Print them as JSON. It needs --all too'},
	...presentationFlags,
} satisfies Flags;

type Declared = typeof flags;

function optionsOf({words, flags, given}: CommandInput<Declared>): PuzzleOptions {
	const [id, extra] = words;
	if (extra !== undefined) throw usageError(`puzzle takes one ID, and not also ${quote(extra)}.`);
	const ways = ['daily', 'mine', 'topic', 'all']
		.filter(name => given.has(name))
		.map(name => `--${name}`);
	const [one, other] = id === undefined ? ways : ['an ID', ...ways];
	if (other) throw usageError(`Give ${one} or ${other}, not both.`);
	if (flags.all !== flags.json) throw usageError('--all and --json go together.');
	const {daily, mine, topic, all} = flags;
	return {...presentationOf(flags), id, daily, mine, topic, all};
}

export const puzzleCommand: Command<Declared, PuzzleOptions> = {
	name: 'puzzle',
	arguments: '[ID]',
	help: 'Solve puzzles that suit your skill. Give an ID to open that puzzle.',
	examples: ['puzzle --daily'],
	flags,
	optionsOf,
	run: async options => (await import('./puzzle.js')).puzzle(options),
};
