// No file is ever changed. Each save is a new edition, `NAME.7.json`, and an older one goes only
// when a newer is safe. So a kill can tear only what nobody has seen, and no save waits for a sync.
import {join} from 'node:path';
import type {Disk} from './disk.js';

export type Editions = {
	/** Takes over an item's editions from an earlier run, oldest first. */
	adopt(name: string, numbers: readonly number[]): void;
	/** One at a time for each name, as with `erase`. */
	save(name: string, text: string): Promise<void>;
	erase(name: string): Promise<void>;
	/** Resolves when all that has been saved is synced. */
	synced(): Promise<void>;
};

export function fileNameOf(name: string, edition: number): string {
	return `${name}.${edition}.json`;
}

export function parseFileName(fileName: string): {name: string; edition: number} | undefined {
	const [, name, digits] = /^([a-z][\w-]*)\.([1-9]\d{0,14})\.json$/.exec(fileName) ?? [];
	return name ? {name, edition: Number(digits)} : undefined;
}

export function createEditions(
	folder: string,
	disk: Disk,
	onSyncError: (error: unknown) => void,
): Editions {
	/** Oldest first. The oldest may be the only one that a power cut would leave. */
	const onDisk = new Map<string, readonly number[]>();
	const unsynced = new Set<string>();
	let beingSynced: string | undefined;
	let syncing: Promise<void> | undefined;

	const pathOf = (name: string, edition: number): string => join(folder, fileNameOf(name, edition));
	const numbersOf = (name: string): readonly number[] => onDisk.get(name) ?? [];

	/** Oldest first, so that a kill half way cannot bring an old edition back. */
	async function discard(name: string, numbers: readonly number[]): Promise<void> {
		for (const edition of numbers) {
			await disk.remove(pathOf(name, edition));
			const kept = numbersOf(name).filter(other => other !== edition);
			if (kept.length > 0) onDisk.set(name, kept);
			else onDisk.delete(name);
		}
	}

	async function syncNewest(name: string): Promise<void> {
		const numbers = numbersOf(name);
		const newest = numbers.at(-1);
		if (newest === undefined) return;
		beingSynced = pathOf(name, newest);
		await disk.sync(beingSynced);
		await discard(name, numbers.slice(0, -1));
	}

	/** One file at a time, which leaves Node's other threads free for saves. */
	async function syncAll(): Promise<void> {
		for (const name of unsynced) {
			unsynced.delete(name);
			await syncNewest(name).catch((error: NodeJS.ErrnoException) => {
				if (error.code !== 'ENOENT') onSyncError(error);
			});
		}

		syncing = undefined;
	}

	function syncSoon(name: string): void {
		unsynced.add(name);
		syncing ??= syncAll();
	}

	return {
		adopt(name: string, numbers: readonly number[]): void {
			onDisk.set(name, numbers);
			if (numbers.length > 1) syncSoon(name);
		},
		async save(name: string, text: string): Promise<void> {
			const edition = (numbersOf(name).at(-1) ?? 0) + 1;
			try {
				await disk.create(pathOf(name, edition), text);
			} catch (error) {
				await disk.remove(pathOf(name, edition));
				throw error;
			}

			const between = numbersOf(name).slice(1);
			onDisk.set(name, [...numbersOf(name), edition]);
			const needless = between.filter(other => pathOf(name, other) !== beingSynced);
			discard(name, needless).catch(onSyncError);
			syncSoon(name);
		},
		erase: (name: string): Promise<void> => discard(name, numbersOf(name)),
		synced: async (): Promise<void> => syncing,
	};
}
