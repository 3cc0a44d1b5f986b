// All that a search learns is in a workspace. One that starts with a clean workspace of its own
// visits the same nodes every time, whatever other searches run between its turns.
import {mostCells} from './board';

/** 16 bits for each player, cell just played and cell to play. */
const habitBytes: usize = 2 * 130 * 128 * 2;
const interruptionBytes: usize = ((mostCells + 1) * 8 + 63) & ~63;
const mostLateBytes: usize = 256 << 10;
const pageBytes: usize = 1 << 16;

export let habits: usize = 0;
export let interruptions: usize = 0;
export let boundsTable: usize = 0;
export let boundsBytes: usize = 0;
export let lateBytes: usize = 0;
export let estimatesTable: usize = 0;
export let estimatesBytes: usize = 0;

let firstFree: usize = (__heap_base + 63) & ~63;

/** Returns the address of a new workspace, which is never freed. */
export function addWorkspace(forBounds: usize, forEstimates: usize): usize {
	const address = firstFree;
	firstFree += habitBytes + interruptionBytes + forBounds + forEstimates;
	const missingPages = i32(firstFree / pageBytes) + 1 - memory.size();
	if (missingPages > 0 && memory.grow(missingPages) < 0) unreachable();
	return address;
}

export function enterWorkspace(address: usize, forBounds: usize, forEstimates: usize): void {
	habits = address;
	interruptions = habits + habitBytes;
	boundsTable = interruptions + interruptionBytes;
	boundsBytes = forBounds;
	lateBytes = min<usize>((forBounds >> 1) & ~63, mostLateBytes);
	estimatesTable = boundsTable + forBounds;
	estimatesBytes = forEstimates;
}

export function clearWorkspace(): void {
	memory.fill(habits, 0, estimatesTable + estimatesBytes - habits);
}
