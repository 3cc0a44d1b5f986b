// A running server carries a task out itself. Otherwise `admin` does, and holds the folder meanwhile.

import {existsSync} from 'node:fs';
import {setTimeout as wait} from 'node:timers/promises';
import {refuse} from '../../rules/result.js';
import {carryOut, changesAnything} from '../../server/admin/carry-out.js';
import {listPeople} from '../../server/admin/people.js';
import type {Done, Task} from '../../server/admin/task.js';
import {
	checkDatabaseIsThere,
	checkHostKeyIsThere,
	checkPermissions,
	checkWhole,
	lostDatabase,
	sizeOf,
} from '../../server/database/faults.js';
import {type HostFiles, hasBeenUsed, lockFolder} from '../../server/database/folder.js';
import {writeKeptOut} from '../../server/database/kept-out.js';
import {newestVersion, versionOf} from '../../server/database/migrations.js';
import {finishReplacing} from '../../server/database/replace-files.js';
import {durably, inTransaction, withFile} from '../../server/database/sqlite.js';
import {directTables} from '../../server/database/tables.js';
import {askServer} from './channel.js';

/** A server that is starting or stopping has the lock, and does not listen. */
const tries = {most: 15, everyMs: 200} as const;

function noDatabase({folder}: HostFiles): Done {
	return refuse(
		`There is no server's database in ${folder}. Start connect-four serve first. If it runs as another user, run admin as that user.`,
	);
}

async function carryOutAlone(files: HostFiles, task: Task): Promise<Done> {
	finishReplacing(files);
	checkDatabaseIsThere(files);
	if (!sizeOf(files.database)) return noDatabase(files);
	if (task.kind === 'status') checkHostKeyIsThere(files);
	return withFile(files.database, (database): Done => {
		const version = versionOf(database, 'stored');
		if (version === 0) throw lostDatabase(files, 'empty');
		// Any version can be backed up, and before an upgrade is the time to do it.
		if (version < newestVersion && task.kind !== 'unsaved')
			return refuse(
				`${files.database} is from an older version. Start connect-four serve first, to bring it up to date.`,
			);
		const tables = directTables(database);
		if (task.kind === 'status') checkWhole(database, 'quick');
		if (!changesAnything(task)) return carryOut(tables, task);
		database.exec(durably('stored'));
		const done = inTransaction(database, () => carryOut(tables, task));
		writeKeptOut(files, tables);
		return done;
	});
}

/** Undefined if a server has the folder, and does not answer. */
export async function runTask(files: HostFiles, task: Task): Promise<Done | undefined> {
	if (!existsSync(files.lock) && !hasBeenUsed(files)) return noDatabase(files);
	for (let tried = 0; tried < tries.most; tried++) {
		// To list thousands of people would hold up the players, and it takes only reading.
		const isList = task.kind === 'people';
		const answer = await askServer(files.folder, isList ? {kind: 'unsaved'} : task);
		if (answer === 'silent') return undefined;
		if (answer !== 'absent')
			return isList
				? withFile(files.database, file => listPeople(directTables(file), true))
				: answer;
		checkPermissions(files);
		const lock = await lockFolder(files, 0);
		if (lock) return carryOutAlone(files, task).finally(lock.release);
		await wait(tries.everyMs);
	}

	return undefined;
}
