import {refuse} from '../../rules/result.js';
import type {Done, Task} from '../../server/admin/task.js';
import {explainFault} from '../../server/database/faults.js';
import {giveToOwner, type HostFiles, hostFilesIn} from '../../server/database/folder.js';
import {printable} from '../../text/printable.js';
import {CommandError, exitCodes, print} from '../process/output.js';
import {hostFolder} from '../process/storage.js';
import {restoreFrom, startAfresh, takeBackup} from './recovery.js';
import {runTask} from './run-task.js';

export type AdminOptions =
	Task | {readonly kind: 'backup' | 'restore' | 'start-afresh'; readonly subject: string};

const noAnswer: Done = refuse(
	'A server is running, but does not answer. If it was started before an upgrade, or is stuck, restart it.',
);

async function run(files: HostFiles, options: AdminOptions): Promise<Done> {
	switch (options.kind) {
		case 'backup':
			return takeBackup(files, options.subject);
		case 'restore':
			return restoreFrom(files, options.subject);
		case 'start-afresh':
			return startAfresh(files);
		default:
			return (await runTask(files, options as Task)) ?? noAnswer;
	}
}

export async function admin(options: AdminOptions): Promise<number> {
	const files = hostFilesIn(hostFolder());
	const done = await run(files, options)
		.catch((error: unknown) => {
			if (error instanceof CommandError) throw error;
			return refuse(explainFault(files, error));
		})
		.finally(() =>
			giveToOwner(files.folder, [files.lock, files.backupLock, files.keptOut, files.firstStart]),
		);
	if (!done.ok) throw new CommandError(done.reason);
	const {text, needsHost} = done.value;
	await print(
		text
			.split('\n')
			.map(line => `${printable(line)}\n`)
			.join(''),
	);
	return needsHost ? exitCodes.badInput : exitCodes.done;
}
