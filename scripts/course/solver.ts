import {readFileSync} from 'node:fs';
import {openBook} from '../../source/engine/classic/book.js';
import {loadKernel} from '../../source/engine/classic/kernel.js';
import {createSolver, type Solver} from '../../source/engine/classic/solver.js';

/** 128 MB: the search keeps coming back to the same openings. */
const bucketBits: number = 23;

/** It needs a build. The puzzles' engine has a small table, and hides the cheaper `reaches`. */
export function loadSolver(): Solver {
	const built = new URL('../../dist/', import.meta.url);
	const book = openBook(readFileSync(new URL('book.bin', built)));
	return createSolver(loadKernel(built, {bucketBits}), book);
}
