// Reads the folder in which version 0.1 kept its rooms, guests and clock. Nothing in it is changed.
import {createHash} from 'node:crypto';
import {once} from 'node:events';
import {existsSync, readdirSync} from 'node:fs';
import {connect} from 'node:net';
import {join} from 'node:path';
import {type Document, readDocument} from '../../storage/document.js';
import type {Log} from '../log.js';

export type OldFile = {readonly id: string; readonly fields: Document};

function namesIn(folder: string): string[] {
	return existsSync(folder) ? readdirSync(folder) : [];
}

/** What it saved after the import would never be seen. It listens on a socket in its folder. */
export async function refuseIfOldServerRuns(folder: string): Promise<void> {
	for (const name of namesIn(folder).filter(each => each.endsWith('.lock'))) {
		const socket = connect(join(folder, name));
		const isHeld = await once(socket, 'connect').then(Boolean, () => false);
		socket.destroy();
		if (isHeld) throw new Error('an older server is still running on this folder; stop it first');
	}
}

/** Each save was a new edition, `KIND-ID.7.json`. The newest one that is whole counts. */
export function readOldFiles(
	folder: string,
	kind: 'room' | 'guest' | 'clock',
	log: Log,
): OldFile[] {
	const editions = namesIn(folder).flatMap(name => {
		const [, prefix, id, edition] = /^([a-z]+)-([\w-]+)\.(\d+)\.json$/.exec(name) ?? [];
		return prefix === kind && id ? {name, id, edition: Number(edition)} : [];
	});
	const found = new Map<string, OldFile>();
	for (const {name, id} of editions.sort((a, b) => b.edition - a.edition)) {
		if (found.has(id)) continue;
		const read = readDocument(join(folder, name), 1);
		// It may be whole, and the host will be told that the folder is no longer needed.
		if (!read.ok && read.reason.kind === 'unreadable')
			throw new Error(`${join(folder, name)} ${read.reason.description}`);
		if (read.ok) found.set(id, {id, fields: read.value});
		else log(`warning: ${name} ${read.reason.description}, and was not imported`);
	}

	return [...found.values()];
}

/** It changes whenever that version saves anything, since each save has a new name. */
export function stampOfOldFiles(folder: string): string | undefined {
	const names = namesIn(folder)
		.filter(name => name.endsWith('.json'))
		.sort();
	return names.length > 0 ? createHash('sha256').update(names.join()).digest('hex') : undefined;
}
