import {accept, refuse} from '../../rules/result.js';
import {formatDate} from '../../text/time-zones.js';
import {type Tables, writeFact} from '../database/tables.js';
import {endLeague, startLeague} from './league.js';
import {allow, link, listPeople, remove, unlink} from './people.js';
import {status} from './status.js';
import type {Done, Running, Task} from './task.js';

export function changesAnything({kind}: Task): boolean {
	return !['status', 'people', 'unsaved'].includes(kind);
}

export function carryOut(tables: Tables, task: Task, running?: Running): Done {
	switch (task.kind) {
		case 'status':
			return status(tables, running);
		case 'people':
			return listPeople(tables, false);
		case 'unsaved':
			return accept({text: running?.unsaved ?? ''});
		case 'remove':
		case 'allow':
		case 'link':
		case 'unlink':
			return {remove, allow, link, unlink}[task.kind](tables, task.subject);
		case 'league-start':
			return startLeague(tables, task);
		case 'league-end':
			return endLeague(tables);
		case 'backed-up':
			writeFact(tables, 'last backup', `${formatDate(new Date(), 'UTC')} UTC, to ${task.subject}`);
			return accept({text: ''});
		default:
			return refuse('The server that is running is too old for that. Restart it.');
	}
}
