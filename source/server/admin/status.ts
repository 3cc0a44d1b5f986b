import {accept} from '../../rules/result.js';
import {count} from '../../text/words.js';
import {peopleRowsIn} from '../database/people-rows.js';
import {bytesIn, readFact, type Tables} from '../database/tables.js';
import {setupIn} from './setup.js';
import type {Done, Running} from './task.js';

type Line = {readonly subject: string; readonly text: string; readonly needsHost?: boolean};

/** From this share of its limit, the host should know. */
const nearlyFull: number = 0.9;

function describeServer(tables: Tables, running: Running | undefined): Line[] {
	if (!running) return [{subject: 'Server', text: 'is not running', needsHost: true}];
	const {unsaved, rejectedCount} = running;
	const here = peopleRowsIn(tables).visitors().length;
	const rejected = `${count(rejectedCount, 'row')} could not be saved, and went into the table rejected. See the log`;
	return [
		{subject: 'Server', text: `is up, with ${count(here, 'guest')}`},
		{
			subject: 'Unsaved',
			text: unsaved ? `${unsaved}. See the log` : 'nothing',
			needsHost: Boolean(unsaved),
		},
		...(rejectedCount > 0 ? [{subject: 'Set aside', text: rejected, needsHost: true}] : []),
	];
}

function describeSize(tables: Tables, bytes: number): Line {
	const {storedMegabytes} = setupIn(tables);
	const share = bytes / 1e6 / storedMegabytes;
	const state = share >= 1 ? 'No game or person can be added' : 'It is nearly full';
	const needsHost = share >= nearlyFull;
	const cure = needsHost ? `. ${state}: raise the limit storedMegabytes` : '';
	return {
		subject: 'Size',
		text: `${(bytes / 1e6).toFixed(1)} of ${storedMegabytes} MB${cure}`,
		needsHost,
	};
}

function describeKeys(tables: Tables): Line[] {
	const {list} = setupIn(tables);
	if (!list) return [{subject: 'Keys', text: 'anyone may play'}];
	const text = `${count(list.keys.length, 'key')} may play`;
	return [
		{subject: 'Keys', text, needsHost: list.keys.length === 0},
		...list.refused.map(line => ({subject: 'Refused', text: line, needsHost: true})),
	];
}

export function status(tables: Tables, running: Running | undefined): Done {
	const lines: Line[] = [
		...describeServer(tables, running),
		describeSize(tables, bytesIn(tables, running ? 'main' : 'stored')),
		{subject: 'Last backup', text: readFact(tables, 'last backup') ?? 'none that is known of'},
		...describeKeys(tables),
	];
	const needsHost = lines.some(line => line.needsHost);
	const rows = lines.map(
		line => `${line.needsHost ? '!' : ' '} ${line.subject.padEnd(12)} ${line.text}`,
	);
	const verdict = needsHost ? 'What is marked ! needs you.' : 'All is well.';
	return accept({text: [...rows, verdict].join('\n'), needsHost});
}
