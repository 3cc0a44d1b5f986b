// Runs the kernel's searches for many requests at once, each in the workspace that it needs.
import type {GameRecord} from '../../rules/game.js';
import type {Search} from '../search.js';
import {createKernel, type Kernel, type KernelFiles, setUp} from './kernel.js';

/** The kernel's searches within a limit. Each gives undefined once `spent()` reaches `until`. */
export type Searcher = {
	/** The nodes searched so far. */
	spent(): number;
	probe(game: GameRecord, target: number, until: number): Search<number | undefined>;
	estimate(game: GameRecord, window: Window, until: number): Search<number | undefined>;
};

export type Window = {readonly depth: number; readonly alpha: number; readonly beta: number};

export type Searches = {
	/** A result of `target` or more is a lower bound on the score, and any other an upper bound. */
	probe(game: GameRecord, target: number): Search<number>;
	/**
	 * Gives `work` a clean workspace, so that its answers depend on nothing else. There is one for
	 * each limit, and those who want it wait in turn.
	 */
	within<Value>(nodes: number, work: (searcher: Searcher) => Search<Value>): Search<Value>;
	/** It shares `probe`'s workspace, which is never cleared: it waits for nobody, and does not repeat exactly. */
	shared(): Searcher;
	nodeCount(): number;
};

type Workspace = {enter(): void; readonly queue: object[]};

const kilobyte: number = 1024;
const megabyte: number = 1024 * kilobyte;
const sharedBytes = {bounds: 16 * megabyte, estimates: 4 * megabyte} as const;

/** A limited search stops this often whether or not another waits, so that it always stops alike. */
const nodesPerSlice: number = 30_000;

/** About two bytes a node. */
function tableBytesFor(nodes: number): number {
	return Math.min(Math.max(2 ** Math.ceil(Math.log2(2 * nodes)), 16 * kilobyte), 4 * megabyte);
}

function addWorkspace(kernel: Kernel, boundsBytes: number, estimatesBytes: number): Workspace {
	const address = kernel.addWorkspace(boundsBytes, estimatesBytes);
	return {enter: () => kernel.enterWorkspace(address, boundsBytes, estimatesBytes), queue: []};
}

/** A search yields when `isTurnOver` says so, and whenever it has to wait. */
export function createSearches(files: KernelFiles, isTurnOver: () => boolean): Searches {
	let shouldStop = isTurnOver;
	const kernel = createKernel(files, {shouldStop: () => shouldStop()});
	const stopped = kernel.stopped.value;
	const workspaces = new Map<number, Workspace>();
	let sharedWorkspace: Workspace | undefined;

	function shared(): Workspace {
		sharedWorkspace ??= addWorkspace(kernel, sharedBytes.bounds, sharedBytes.estimates);
		return sharedWorkspace;
	}

	function createSearcher(workspace: Workspace): Searcher {
		let spent = 0;

		function* run(
			game: GameRecord,
			search: () => number,
			until: number,
		): Search<number | undefined> {
			while (spent < until) {
				const before = kernel.nodeCount();
				const lastNode = before + Math.min(nodesPerSlice, until - spent);
				shouldStop = () => kernel.nodeCount() >= lastNode;
				workspace.enter();
				setUp(kernel, game);
				const result = search();
				spent += kernel.nodeCount() - before;
				if (isTurnOver()) yield;
				if (result !== stopped) return result;
			}

			return undefined;
		}

		return {
			spent: () => spent,
			probe: (game, target, until) => run(game, () => kernel.probe(target), until),
			estimate: (game, {depth, alpha, beta}, until) =>
				run(game, () => kernel.estimate(depth, alpha, beta), until),
		};
	}

	return {
		// A stopped search starts again from the top, and the table carries it back to where it was.
		*probe(game, target) {
			for (;;) {
				shouldStop = isTurnOver;
				shared().enter();
				setUp(kernel, game);
				const bound = kernel.probe(target);
				if (bound !== stopped) return bound;
				yield;
			}
		},

		*within(nodes, work) {
			const bytes = tableBytesFor(nodes);
			const workspace = workspaces.get(nodes) ?? addWorkspace(kernel, bytes, bytes / 2);
			workspaces.set(nodes, workspace);
			const {queue} = workspace;
			const ticket = {};
			queue.push(ticket);
			try {
				while (queue[0] !== ticket) yield;
				workspace.enter();
				kernel.clearWorkspace();
				return yield* work(createSearcher(workspace));
			} finally {
				queue.splice(queue.indexOf(ticket), 1);
			}
		},

		shared: () => createSearcher(shared()),
		nodeCount: () => kernel.nodeCount(),
	};
}
