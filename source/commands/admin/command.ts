import {leaguePlayers} from '../../match/limits.js';
import {safeName} from '../../text/names.js';
import {quote} from '../../text/printable.js';
import {widthOf} from '../../text/width.js';
import {alternatives} from '../../text/words.js';
import type {Command, CommandInput} from '../command-line/command.js';
import {boardFlags, checkedRules} from '../command-line/shared-flags.js';
import {usageError} from '../process/output.js';
import type {AdminOptions} from './admin.js';

/** Each task, what follows it, and what it does. */
const tasks = {
	status: ['', 'Say whether anything needs you'],
	people: ['', 'List names, keys, games, and who is here'],
	remove: ['NAME', 'Disconnect that person, and keep them out'],
	allow: ['NAME', 'Let them back in'],
	link: ['NAME', "Make a code for that person's new computer"],
	unlink: ['FINGERPRINT', "Take away a lost computer's key"],
	backup: ['FILE', 'Copy the database and host key into one file'],
	restore: ['FILE', 'Go back to a backup. What was there is kept'],
	'start-afresh': ['', 'Replace a lost database or host key'],
	'league start': ['TITLE NAME...', 'Start a league, in which all play all twice'],
	'league end': ['', 'Close it early'],
} as const;

const longestTitle: number = 40;
const usageOf = ([name, [subject]]: [string, readonly string[]]): string =>
	`${name} ${subject}`.trim();

function leagueOf(
	[typed = '', ...names]: readonly string[],
	flags: CommandInput<typeof boardFlags>['flags'],
): AdminOptions {
	const title = safeName(typed).trim();
	const {least, most} = leaguePlayers;
	if (title === '' || names.length < least || names.length > most)
		throw usageError(`admin league start takes a TITLE, and from ${least} to ${most} names.`);
	if (widthOf(title) > longestTitle)
		throw usageError(`A league's title may have up to ${longestTitle} characters.`);
	return {kind: 'league-start', title, names, rules: checkedRules(flags)};
}

function optionsOf({words, flags}: CommandInput<typeof boardFlags>): AdminOptions {
	const length = words[0] === 'league' ? 2 : 1;
	const [word, rest] = [words.slice(0, length).join(' '), words.slice(length)];
	if (!Object.hasOwn(tasks, word)) {
		const choices = alternatives(Object.entries(tasks).map(usageOf));
		throw usageError(`admin takes ${choices}${word ? `, not ${quote(word)}` : ''}.`);
	}

	const name = word as keyof typeof tasks;
	if (name === 'league start') return leagueOf(rest, flags);
	if (flags.board || flags.connect) throw usageError('Only admin league start takes a board.');
	const [[wanted], [subject = '']] = [tasks[name], rest];
	if (wanted ? rest.length !== 1 || !subject : rest.length > 0)
		throw usageError(`admin ${name} takes ${wanted ? `one ${wanted}` : 'nothing more'}.`);
	return {kind: name === 'league end' ? 'league-end' : name, subject};
}

export const adminCommand: Command<typeof boardFlags, AdminOptions> = {
	name: 'admin',
	arguments: 'TASK',
	help: [
		'Look after a server. Stop it before restore or start-afresh.',
		...Object.entries(tasks).map(task => `${usageOf(task).padEnd(28)} ${task[1][1]}`),
	].join('\n'),
	examples: ['admin backup games.backup'],
	flags: boardFlags,
	optionsOf,
	run: async options => (await import('./admin.js')).admin(options),
};
