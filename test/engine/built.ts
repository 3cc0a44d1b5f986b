import {readFileSync} from 'node:fs';
import {openBook} from '../../source/engine/classic/book.js';
import {loadKernel} from '../../source/engine/classic/kernel.js';
import {createSolver} from '../../source/engine/classic/solver.js';

export const directory = new URL('../../dist/', import.meta.url);
export const bookBytes = readFileSync(new URL('book.bin', directory));

export function solverWithoutBook(options?) {
	return createSolver(loadKernel(directory, options));
}

export function solverWithBook(options?) {
	return createSolver(loadKernel(directory, options), openBook(bookBytes));
}
