// The tasks that work on the server's files.

import {existsSync, readFileSync} from 'node:fs';
import {resolve} from 'node:path';
import {accept, refuse} from '../../rules/result.js';
import type {Done} from '../../server/admin/task.js';
import {backUp} from '../../server/database/backup.js';
import {type HostFiles, hasBeenUsed, lockFolder} from '../../server/database/folder.js';
import {newestVersion, versionOf} from '../../server/database/migrations.js';
import {finishReplacing, replaceFiles} from '../../server/database/replace-files.js';
import {
	isDatabaseLost,
	type Restored,
	restore,
	setDatabaseAside,
} from '../../server/database/restore.js';
import {withFile} from '../../server/database/sqlite.js';
import {causeOf} from '../../storage/files.js';
import {writeSafely} from '../../storage/write-safely.js';
import {together} from '../../text/words.js';
import {CommandError} from '../process/output.js';
import {runTask} from './run-task.js';

const lines = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join('\n');

function failing(action: string): (error: unknown) => never {
	return error => {
		throw new CommandError(`Cannot ${action}: ${causeOf(error)}.`);
	};
}

export async function takeBackup(files: HostFiles, file: string): Promise<Done> {
	const path = resolve(file);
	const unsaved = await runTask(files, {kind: 'unsaved'});
	if (unsaved && !unsaved.ok) return unsaved;
	await backUp(files, path).catch(failing(`back up to ${file}`));
	const privacy = 'It holds the host key, so keep it private.';
	// A server from before version 3 does not listen for admin at all.
	const isOlder =
		!unsaved && (await withFile(files.database, each => versionOf(each, 'stored'))) < newestVersion;
	const lack = unsaved
		? unsaved.value.text
		: !isOlder && 'whatever the server has not saved. It does not answer';
	if (lack) {
		const text = `The backup in ${file} lacks ${lack}. See the server's log, and back up again. ${privacy}`;
		return accept({text, needsHost: true});
	}

	// The backup is whole even if this cannot be noted.
	if (unsaved) await runTask(files, {kind: 'backed-up', subject: path}).catch(() => {});
	return accept({text: `Backed up to ${file}. ${privacy}`});
}

async function whileStopped(
	files: HostFiles,
	action: string,
	work: () => Promise<Done>,
): Promise<Done> {
	const lock = await lockFolder(files, 0);
	if (!lock) return refuse(`A server is running in ${files.folder}. Stop it, and then ${action}.`);
	return work().finally(lock.release);
}

function describeKeptOut(keptOut: Restored['keptOut']): string {
	if (!keptOut)
		return 'There is no record here of anyone removed since that backup. Check connect-four admin people.';
	return lines(
		keptOut.names.length > 0 &&
			`Removed since that backup, and still kept out: ${together(keptOut.names)}.`,
		...keptOut.keys.map(key => `Unlinked since that backup, and still kept out: ${key}.`),
	);
}

export function restoreFrom(files: HostFiles, file: string): Promise<Done> {
	return whileStopped(files, 'restore', async () => {
		const {aside, keptOut} = await restore(files, file).catch(failing(`restore ${file}`));
		const before = aside ? ` What was there before is in ${aside}.` : '';
		return accept({text: lines(`Restored ${file}.${before}`, describeKeptOut(keptOut))});
	});
}

/** It replaces only what is lost, so it can never cost a sound database. */
export function startAfresh(files: HostFiles): Promise<Done> {
	return whileStopped(files, 'start afresh', async () => {
		const {generateKey, parsePrivateKey} = await import('../../server/ssh/host-key.js');
		finishReplacing(files);
		const needsDatabase = hasBeenUsed(files) && (await isDatabaseLost(files));
		const needsKey =
			!existsSync(files.hostKey) || !parsePrivateKey(readFileSync(files.hostKey, 'utf8'));
		if (!needsDatabase && !needsKey)
			return refuse('Nothing is lost: the database and the host key are both sound.');
		const asides = [
			needsDatabase && (await setDatabaseAside(files)),
			needsKey &&
				(await replaceFiles(files, 'start', ({hostKey}) => writeSafely(hostKey, generateKey))),
		];
		return accept({
			text: lines(
				needsDatabase && 'The next server starts with no games. Whoever was removed stays out.',
				needsKey &&
					'There is a new host key. Tell your guests, because their ssh will warn that it has changed.',
				...asides.map(aside => aside && `What was there before is in ${aside}.`),
			),
		});
	});
}
