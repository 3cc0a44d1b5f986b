// A deleted file can still be read and written by whoever has it open, so SQLite notices nothing, and
// all is lost at the next start. So each commit looks, and writes the files again if any has gone.

import type {Log} from '../log.js';
import {type Claim, inodeOf} from './claim.js';
import type {HostFiles} from './folder.js';
import {type Opened, type OpenOptions, openFile, openWritable} from './open-file.js';
import {replaceFiles} from './replace-files.js';
import {createPrivately} from './sqlite.js';
import type {Change} from './tables.js';
import type {Writer} from './writer.js';

export type Guarded = Omit<Opened, 'writer'> & {
	readonly writer: Pick<Writer, 'commit' | 'close'>;
	readonly hasLostFiles: () => boolean;
};

export async function openGuarded(
	files: HostFiles,
	claim: Claim,
	options: OpenOptions & {readonly log: Log},
): Promise<Guarded> {
	const inodes = (): string => [files.database, files.wal, files.shm].map(inodeOf).join();
	/** Undefined while a copy in memory stands in. */
	let known: string | undefined;

	function onReader(connection: Opened['reader']): void {
		options.onReader(connection);
		[reader, known] = [connection, inodes()];
	}

	const first = await openFile(files, {...options, onReader});
	let {reader, writer} = first;
	if (!first.unwritable) known = inodes();
	const hasLostFiles = (): boolean =>
		known !== undefined && (inodes() !== known || !claim.isWhole());

	async function rescueIfLost(): Promise<void> {
		if (!hasLostFiles()) return;
		await claim.renew();
		let aside: string | undefined;
		if (inodes() !== known) {
			aside = await replaceFiles(files, 'rescue', ({database}) => {
				createPrivately(database);
				return writer.copyTo(database);
			});
			// The rows are as this server left them.
			const opened = await openWritable(files, {...options, onOpened(): void {}});
			const old = {reader, writer};
			({writer} = opened);
			onReader(opened.reader);
			await old.writer.close();
			old.reader.close();
		}

		const rest = aside ? ` What was left is in ${aside}` : '';
		options.log(
			`warning: some of the server's files were deleted or replaced, and have been written again.${rest}`,
		);
	}

	async function commit(changes: readonly Change[]): Promise<void> {
		await rescueIfLost();
		await writer.commit(changes);
		await rescueIfLost();
	}

	return {...first, writer: {commit, close: () => writer.close()}, hasLostFiles};
}
