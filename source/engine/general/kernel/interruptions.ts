// A stopped search starts again from the top. Its habits have changed since, so it has to be told
// which move each node was in the middle of, or it would begin another.
import {putFirst} from './ordering';
import {interruptions} from './workspace';

function slotOf(empties: i32): usize {
	return interruptions + (usize(empties) << 3);
}

export function noteInterruption(empties: i32, hash: u32, column: i32): void {
	store<u32>(slotOf(empties), hash);
	store<i32>(slotOf(empties), column, 4);
}

export function preferInterruptedMove(empties: i32, hash: u32): void {
	if (load<u32>(slotOf(empties)) === hash) putFirst(empties, load<i32>(slotOf(empties), 4));
}
