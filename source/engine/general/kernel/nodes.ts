// Counts the nodes, and asks the host now and then whether to stop.
import {shouldStop} from './host';

/** The result of a search that the host stopped. */
export const stopped: i32 = 1 << 20;

const nodesPerPoll: u64 = isDefined(TUNING) ? 16 : 512;

export let nodes: u64 = 0;
let nextPoll: u64 = 0;

export function nodeCount(): f64 {
	return f64(nodes);
}

export function countNode(): void {
	nodes++;
}

/** Polls count from the start of a search, so that earlier searches cannot move them. */
export function schedulePoll(): void {
	nextPoll = nodes + nodesPerPoll;
}

export function mustStop(): bool {
	if (nodes < nextPoll) return false;
	schedulePoll();
	return shouldStop();
}
