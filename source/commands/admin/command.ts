import {quote} from '../../text/printable.js';
import {alternatives} from '../../text/words.js';
import type {Command, CommandInput} from '../command-line/command.js';
import type {Flags} from '../command-line/flag.js';
import {usageError} from '../process/output.js';
import type {AdminOptions} from './admin.js';

/** Each task, and what follows it. */
const tasks: Readonly<Record<AdminOptions['task'], string>> = {
	people: '',
	remove: 'NAME',
	allow: 'NAME',
	backup: 'FILE',
	restore: 'FILE',
};

function optionsOf({words: [word = '', ...rest]}: CommandInput<Flags>): AdminOptions {
	if (!Object.hasOwn(tasks, word)) {
		const choices = alternatives(Object.entries(tasks).map(task => task.join(' ').trim()));
		throw usageError(`admin takes ${choices}${word ? `, not ${quote(word)}` : ''}.`);
	}

	const task = word as AdminOptions['task'];
	const [subject = ''] = rest;
	if (tasks[task] ? rest.length !== 1 || !subject : rest.length > 0) {
		throw usageError(`admin ${task} takes ${tasks[task] ? `one ${tasks[task]}` : 'nothing more'}.`);
	}

	return {task, subject};
}

export const adminCommand: Command<Flags, AdminOptions> = {
	name: 'admin',
	arguments: 'TASK',
	help: [
		'Look after a server. Stop it before a restore; all else works as it runs.',
		'people         List names, keys, games, and who is here',
		'remove NAME    Disconnect that person, and keep them out',
		'allow NAME     Let them back in',
		'backup FILE    Copy the database and the host key into one file',
		'restore FILE   Go back to a backup. A copy of the current data is kept',
	].join('\n'),
	examples: ['admin backup games.backup'],
	flags: {},
	optionsOf,
	run: async options => (await import('./admin.js')).admin(options),
};
