// Tables that give the threats along a track: a whole row, column or diagonal.
// A set of cells is two numbers, for the lower three rows and the upper three, with a byte a row.
import {cellCount, columnCount, columnOf, rowCount, rowOf} from '../../rules/board.js';
import {lines} from '../../rules/lines.js';

export const directionCount: number = 4;
const tracksPerDirection: number = columnCount + rowCount - 1;
export const trackCount: number = directionCount * tracksPerDirection;

/** A player's discs along one track make a pattern, with a bit for each place. */
export const patternCount: number = 2 ** columnCount;

const rowsPerHalf: number = rowCount / 2;

/** The cell's bit in one half of a set; 0 if it is in the other half, or above the board. */
export function bitOf(half: 0 | 1, column: number, row: number): number {
	const rowInHalf = row - half * rowsPerHalf;
	return rowInHalf >= 0 && rowInHalf < rowsPerHalf ? 1 << (8 * rowInHalf + column) : 0;
}

function crossingsOf(cell: number): {track: number; place: number}[] {
	const [column, row] = [columnOf(cell), rowOf(cell)];
	return [column, row, column + row, column - row + rowCount - 1].map((index, direction) => ({
		track: direction * tracksPerDirection + index,
		place: 1 << (direction === 0 ? row : column),
	}));
}

const crossings = Array.from({length: cellCount}, (_, cell) => crossingsOf(cell));

/** By cell and direction. */
export const tracks: Uint8Array = Uint8Array.from(crossings.flat(), ({track}) => track);
export const places: Uint8Array = Uint8Array.from(crossings.flat(), ({place}) => place);

function threatTable(half: 0 | 1): Int32Array {
	const table = new Int32Array(trackCount * patternCount);
	for (const line of lines) {
		const crossed = line.flatMap(cell => (crossings[cell] ?? []).map(at => ({...at, cell})));
		const along = crossed.filter(
			({track}) => crossed.filter(other => other.track === track).length > 1,
		);
		const whole = along.reduce((pattern, {place}) => pattern | place, 0);
		for (const {cell, track, place} of along) {
			const bit = bitOf(half, columnOf(cell), rowOf(cell));
			for (let pattern = 0; bit !== 0 && pattern < patternCount; pattern++) {
				if (((pattern | place) & whole) === whole)
					(table[track * patternCount + pattern] as number) |= bit;
			}
		}
	}

	return table;
}

/** By track and pattern, the cells that would complete a four, whether or not they are empty. */
export const lowerThreats: Int32Array = threatTable(0);
export const upperThreats: Int32Array = threatTable(1);
