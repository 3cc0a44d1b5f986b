// The opening book: sorted 32-bit records, each a position's code and its score. docs/maintainers/solver.md
// has the format.
import {columnsOf} from '../../rules/board.js';
import {standardRules} from '../../rules/rules.js';
import {type Bitboards, cellOf, mirror} from './position.js';

export type Book = {
	scoreOf(position: Bitboards): number | undefined;
};

/** The book has every position of up to this many discs. */
export const completeDiscs: number = 8;

/** The most discs that a record has room for. */
const mostDiscs: number = 10;

const recordBytes: number = 4;
const scoreSpan: number = 64;
const scoreOffset: number = scoreSpan / 2;

/** Base 3, column by column from the bottom: 1 the mover's disc, 2 the other's, 0 the next column. */
function digitsOf({mine, filled}: Bitboards): number {
	let code = 0;
	for (const column of columnsOf(standardRules)) {
		code *= 3;
		for (let row = 0; row < standardRules.rows && filled & cellOf(column, row); row++) {
			code = code * 3 + (mine & cellOf(column, row) ? 1 : 2);
		}
	}

	return code;
}

/** A number that a position shares with its mirror image, and with no other. */
export function codeOf(position: Bitboards): number {
	return Math.min(digitsOf(position), digitsOf(mirror(position)));
}

function recordsOf(bytes: Uint8Array): {length: number; at(index: number): [number, number]} {
	const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
	return {
		length: bytes.length / recordBytes,
		at(index) {
			const record = view.getUint32(index * recordBytes, true);
			return [Math.floor(record / scoreSpan), (record % scoreSpan) - scoreOffset];
		},
	};
}

export function openBook(bytes: Uint8Array): Book {
	const records = recordsOf(bytes);
	return {
		scoreOf(position) {
			if (position.discs > mostDiscs) return undefined;
			const wanted = codeOf(position);
			let [low, high] = [0, records.length];
			while (low < high) {
				const middle = (low + high) >> 1;
				const [code, score] = records.at(middle);
				if (code === wanted) return score;
				if (code < wanted) low = middle + 1;
				else high = middle;
			}

			return undefined;
		},
	};
}

/** Scores by code. */
export function parseBook(bytes: Uint8Array): Map<number, number> {
	const records = recordsOf(bytes);
	return new Map(Array.from({length: records.length}, (_, index) => records.at(index)));
}

export function formatBook(scores: ReadonlyMap<number, number>): Uint8Array {
	const view = new DataView(new ArrayBuffer(scores.size * recordBytes));
	const sorted = [...scores].sort(([a], [b]) => a - b);
	for (const [index, [code, score]] of sorted.entries()) {
		view.setUint32(index * recordBytes, code * scoreSpan + score + scoreOffset, true);
	}

	return new Uint8Array(view.buffer);
}
