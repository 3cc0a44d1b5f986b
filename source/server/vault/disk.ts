import {open, unlink} from 'node:fs/promises';
import {isMissing} from '../../storage/files.js';

/** All that a running server does to its folder. None of it is on the thread that draws. */
export type Disk = {
	/** Makes a new private file. Once this resolves, the text outlasts the process. */
	create(path: string, text: string): Promise<void>;
	/** Once this resolves, the file outlasts a power cut. */
	sync(path: string): Promise<void>;
	remove(path: string): Promise<void>;
};

export const systemDisk: Disk = {
	async create(path: string, text: string): Promise<void> {
		const file = await open(path, 'wx', 0o600);
		try {
			await file.writeFile(text);
		} finally {
			// A frame is waiting, and `sync` will hear of any late failure.
			file.close().catch(() => {});
		}
	},
	async sync(path: string): Promise<void> {
		const file = await open(path, 'r+');
		await file.datasync().finally(() => file.close());
	},
	async remove(path: string): Promise<void> {
		await unlink(path).catch((error: unknown) => {
			if (!isMissing(error)) throw error;
		});
	},
};
