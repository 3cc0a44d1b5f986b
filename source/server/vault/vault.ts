import {chmod} from 'node:fs/promises';
import {setTimeout as wait} from 'node:timers/promises';
import {accept, type Result, refuse} from '../../rules/result.js';
import {causeOf} from '../../storage/files.js';
import {makeFolder} from '../../storage/write-safely.js';
import type {Log} from '../log.js';
import {type Format, listContents, nameOf, roomTakenBy} from './contents.js';
import {type Disk, systemDisk} from './disk.js';
import {createEditions} from './editions.js';
import {type Lock, lockFolder} from './lock.js';
import {createWriteQueue} from './write-queue.js';

/** The stored items of one kind. Nothing here waits, or throws. */
export type Shelf<Value> = {
	put(id: string, value: Value): void;
	remove(id: string): void;
	/** What a frame that shows the item must wait for, if anything. */
	pending(id: string): Promise<void> | undefined;
	/** Whether the item would lose something if the server were killed now. */
	isBehind(id: string): boolean;
};

export type OpenShelf<Value> = {readonly shelf: Shelf<Value>; readonly found: Value[]};

/** What the host keeps for its guests. It is a folder apart from the host's own games. */
export type Vault = {
	/** Once for each kind. */
	open<Value>(format: Format<Value>): OpenShelf<Value>;
	bytes(): number;
	/** Hears when any item falls behind or catches up. */
	subscribe(listener: () => void): () => void;
	/** Finishes writing, in bounded time, and lets the folder go. */
	close(): Promise<void>;
};

const closingMs: number = 2000;

/** For a server that has no folder. */
export const noVault: Vault = {
	open: () => ({
		shelf: {put(): void {}, remove(): void {}, pending: () => undefined, isBehind: () => true},
		found: [],
	}),
	bytes: (): number => 0,
	subscribe: () => (): void => {},
	close: async (): Promise<void> => {},
};

function createVault(folder: string, lock: Lock, disk: Disk, log: Log): Vault {
	const contents = listContents(folder, log);
	const queue = createWriteQueue(log);
	const editions = createEditions(folder, disk, error => {
		log(`warning: a saved file may not outlast a power cut (${causeOf(error)})`);
	});
	const sizes = new Map<string, number>();
	const untouchable = new Set<string>();
	let bytes: number = 0;
	let isClosed: boolean = false;

	function resize(name: string, size: number): void {
		bytes += size - (sizes.get(name) ?? 0);
		if (size > 0) sizes.set(name, size);
		else sizes.delete(name);
	}

	function change(name: string, text: string | undefined): void {
		if (isClosed || untouchable.has(name)) return;
		resize(name, roomTakenBy(Buffer.byteLength(text ?? '')));
		queue.add(name, () => (text ? editions.save(name, text) : editions.erase(name)));
	}

	function open<Value>(format: Format<Value>): OpenShelf<Value> {
		const found: Value[] = [];
		for (const item of contents.find(format)) {
			resize(item.name, item.bytes);
			if (item.value === undefined) untouchable.add(item.name);
			else {
				editions.adopt(item.name, item.editions);
				found.push(item.value);
			}
		}

		const {version, fieldsOf} = format;
		const named = (id: string): string => nameOf(format, id);
		const shelf: Shelf<Value> = {
			put: (id, value) => change(named(id), `${JSON.stringify({version, ...fieldsOf(value)})}\n`),
			remove: id => change(named(id), undefined),
			pending: id => queue.pending(named(id)),
			isBehind: id => queue.isBehind(named(id)) || untouchable.has(named(id)),
		};
		return {shelf, found};
	}

	async function finish(): Promise<void> {
		await queue.drain();
		await editions.synced();
		// Only now, because no other server may start on a folder that is still being written.
		await lock.release();
	}

	return {
		open,
		bytes: (): number => bytes + contents.otherBytes(),
		subscribe: queue.subscribe,
		async close(): Promise<void> {
			isClosed = true;
			await Promise.race([finish().catch(() => {}), wait(closingMs, undefined, {ref: false})]);
		},
	};
}

/** Refuses a folder that cannot be used, or that another server has. */
export async function openVault(
	folder: string,
	log: Log,
	disk: Disk = systemDisk,
): Promise<Result<Vault, string>> {
	try {
		makeFolder(folder);
		await chmod(folder, 0o700);
		const lock = await lockFolder(folder);
		if (lock) return accept(createVault(folder, lock, disk, log));
		return refuse(`another server is using ${folder}. Give this one its own XDG_DATA_HOME.`);
	} catch (error) {
		return refuse(`${folder} cannot be used (${causeOf(error)}). Mend that, and start again.`);
	}
}
