// A frame waits for the write that it shows, but not for a disk that is slow or failing. Then the
// item is `behind`, its screens say so, and nothing waits again until the disk has caught up.
import {causeOf} from '../../storage/files.js';
import type {Log} from '../log.js';

export type WriteQueue = {
	/** Takes the place of any write for that name which has not begun. */
	add(name: string, write: () => Promise<void>): void;
	/** Resolves when the item is written as it now stands, or is behind. Undefined if it is already. */
	pending(name: string): Promise<void> | undefined;
	isBehind(name: string): boolean;
	/** Hears when any item falls behind or catches up. */
	subscribe(listener: () => void): () => void;
	/** Tries again whatever has failed, and resolves when nothing is being written. */
	drain(): Promise<void>;
};

type Job = {
	write: () => Promise<void>;
	readonly released: Promise<void>;
	readonly release: () => void;
	readonly isOverdue: () => boolean;
};

/** 200 ms, counted in steps so that a pause of our own is not blamed on the disk. */
const patience = {steps: 10, stepMs: 20} as const;

export function createWriteQueue(log: Log): WriteQueue {
	const queued = new Map<string, Job>();
	const running = new Map<string, {readonly job: Job; readonly done: Promise<void>}>();
	const behind = new Set<string>();
	const listeners = new Set<() => void>();
	let trouble: string | undefined;

	function mark(name: string, isBehind: boolean): void {
		if (behind.has(name) === isBehind) return;
		if (isBehind) behind.add(name);
		else behind.delete(name);
		for (const listener of [...listeners]) listener();
	}

	function fallBehind(name: string, warning: string): void {
		if (warning !== trouble) log(`warning: ${warning}. Play goes on.`);
		trouble = warning;
		mark(name, true);
	}

	function jobFor(name: string, write: () => Promise<void>): Job {
		let resolve = (): void => {};
		const released = new Promise<void>(given => {
			resolve = given;
		});
		let steps: number = 0;
		const timer = setInterval(() => {
			if (++steps < patience.steps) return;
			clearInterval(timer);
			fallBehind(name, trouble ?? 'saving is slow');
			// By then, the screens have drawn their warning.
			setImmediate(resolve);
		}, patience.stepMs).unref();

		function release(): void {
			clearInterval(timer);
			resolve();
		}

		return {write, released, release, isOverdue: (): boolean => steps >= patience.steps};
	}

	async function run(name: string, job: Job): Promise<void> {
		try {
			await job.write();
		} catch (error) {
			running.delete(name);
			fallBehind(name, `games are not being saved (${causeOf(error)})`);
			setImmediate(job.release);
			// It waits for a write that works, such as the clock's.
			if (queued.has(name)) start(name);
			else queued.set(name, job);
			return;
		}

		running.delete(name);
		job.release();
		if (!queued.has(name)) mark(name, false);
		if (trouble && behind.size === 0 && !job.isOverdue()) {
			trouble = undefined;
			log('saving has caught up');
		}

		startAll();
	}

	function start(name: string): void {
		const job = queued.get(name);
		if (!job || running.has(name)) return;
		queued.delete(name);
		running.set(name, {job, done: run(name, job)});
	}

	function startAll(): void {
		for (const name of [...queued.keys()]) start(name);
	}

	return {
		add(name: string, write: () => Promise<void>): void {
			const job = queued.get(name) ?? jobFor(name, write);
			queued.set(name, Object.assign(job, {write}));
			if (trouble) mark(name, true);
			start(name);
		},
		pending: (name: string): Promise<void> | undefined =>
			behind.has(name) ? undefined : (queued.get(name) ?? running.get(name)?.job)?.released,
		isBehind: (name: string): boolean => behind.has(name),
		subscribe(listener: () => void): () => void {
			listeners.add(listener);
			return (): void => void listeners.delete(listener);
		},
		async drain(): Promise<void> {
			startAll();
			while (running.size > 0) await Promise.all([...running.values()].map(({done}) => done));
		},
	};
}
