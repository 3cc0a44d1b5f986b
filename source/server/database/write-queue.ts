// Changes are committed in batches, so those that are made together are one transaction. A frame
// waits for the batch that it shows, but not for a disk that is slow or failing. Then the batch is
// late, its screens say so, and nothing waits again until the disk has caught up.

import {setTimeout as wait} from 'node:timers/promises';
import {createListeners} from '../../state/listeners.js';
import {messageOf} from '../../text/message.js';
import type {Log} from '../log.js';
import type {Change} from './tables.js';
import type {UnsavedRows} from './unsaved-rows.js';
import type {Writer} from './writer.js';

/** `ids` are those of rooms and people. */
export type Saving = {
	/** What a frame that shows any of them must wait for, if anything. */
	pending(ids: readonly string[]): Promise<void> | undefined;
	/** Whether something of theirs may be shown, and would be lost if the server were killed now. */
	isLate(ids: readonly string[]): boolean;
	/** Hears whenever that may have changed. */
	subscribe(listener: () => void): () => void;
};

export type WriteQueue = Saving & {
	add(change: Change): void;
	/** Waits a bounded time for all that has been added so far. If it is still unsaved, returns all that is. */
	settle(): Promise<Change[]>;
	/** Takes no more, tries once more in bounded time, and returns what is still unsaved. */
	close(): Promise<Change[]>;
};

type Batch = {
	readonly changes: Map<string, Change>;
	readonly shownTo: Set<string>;
	readonly released: Promise<void>;
	readonly release: () => void;
	isLate: boolean;
};

/** 200 ms, counted in steps so that a pause of our own is not blamed on the disk. */
const patience = {steps: 10, stepMs: 20} as const;
const retryMs: number = 500;
const closingMs: number = 2000;

const keyOf = ({table, id}: Change): string => `${table} ${id}`;

function newBatch(isLate: boolean): Batch {
	let release = (): void => {};
	const released = new Promise<void>(resolve => {
		release = resolve;
	});
	return {changes: new Map(), shownTo: new Set(), released, release, isLate};
}

export function createWriteQueue(
	commit: Writer['commit'],
	rows: UnsavedRows,
	log: Log,
): WriteQueue {
	const {subscribe, tell: notify} = createListeners();
	let next: Batch | undefined;
	let running: Batch | undefined;
	let working: Promise<void> | undefined;
	let trouble: string | undefined;
	let isClosed: boolean = false;
	/** How many changes have been added, and how many of those saved. */
	const counts = {added: 0, saved: 0};

	const unsaved = (): Change[] => [
		...new Map([...(running?.changes ?? []), ...(next?.changes ?? [])]).values(),
	];

	const batchesFor = (ids: readonly string[]): Batch[] =>
		[next, running]
			.filter(batch => batch !== undefined)
			.filter(({shownTo}) => ids.some(id => shownTo.has(id)));

	function fallBehind(warning: string): void {
		if (warning !== trouble) log(`warning: ${warning}. Play goes on.`);
		trouble = warning;
		for (const batch of [next, running]) {
			if (!batch) continue;
			batch.isLate = true;
			// By then, the screens have drawn their warning.
			setImmediate(batch.release);
		}

		notify();
	}

	function queue(change: Change): void {
		next ??= newBatch(trouble !== undefined);
		next.changes.set(keyOf(change), change);
		for (const id of change.shownTo ?? []) next.shownTo.add(id);
	}

	/** False if it failed, and the changes are queued again. */
	async function save(batch: Batch): Promise<boolean> {
		[running, next] = [batch, undefined];
		const {added} = counts;
		let steps: number = 0;
		const timer = setInterval(() => {
			if (++steps === patience.steps) fallBehind(trouble ?? 'saving is slow');
		}, patience.stepMs);
		const changes = [...batch.changes.values()];
		const isSaved = await commit(changes).then(
			() => true,
			(error: unknown) => void fallBehind(`games are not being saved (${messageOf(error)})`),
		);
		clearInterval(timer);
		running = undefined;
		const newest = changes.filter(change => !next?.changes.has(keyOf(change)));
		for (const change of newest) (isSaved ? rows.forget : queue)(change);
		if (!isSaved) return false;

		counts.saved = added;
		batch.release();
		if (trouble && steps < patience.steps) {
			trouble = undefined;
			log('saving has caught up');
		}

		if (batch.isLate) notify();
		return true;
	}

	async function work(): Promise<void> {
		// Whatever else is changed in this turn joins the batch.
		await undefined;
		while (next) {
			if (await save(next)) continue;
			if (isClosed) break;
			await wait(retryMs, undefined, {ref: false});
		}

		working = undefined;
	}

	return {
		add(change: Change): void {
			rows.add(change);
			if (isClosed) return;
			counts.added++;
			queue(change);
			working ??= work();
			if (next?.isLate) notify();
		},
		pending: ids => batchesFor(ids).find(({isLate}) => !isLate)?.released,
		isLate: ids => batchesFor(ids).some(({isLate}) => isLate),
		subscribe,
		async settle(): Promise<Change[]> {
			const {added} = counts;
			for (let waited = 0; counts.saved < added && waited < closingMs; waited += patience.stepMs)
				await wait(patience.stepMs);
			return counts.saved < added ? unsaved() : [];
		},
		async close(): Promise<Change[]> {
			isClosed = true;
			const timeUp = new AbortController();
			await Promise.race([working, wait(closingMs, undefined, timeUp)]);
			timeUp.abort();
			return unsaved();
		},
	};
}
