import fc from 'fast-check';
import {widthOf} from '../../source/text/width.js';

export const write = (terminal, bytes) => new Promise(resolve => terminal.write(bytes, resolve));

/** What an eye would see of each cell: a plain space shows only its background. */
export function cellsOf(terminal) {
	const buffer = terminal.buffer.active;
	return Array.from({length: terminal.rows}, (_, y) =>
		Array.from({length: terminal.cols}, (_, x) => {
			const cell = buffer.getLine(buffer.baseY + y).getCell(x);
			if (cell.getWidth() === 0) return 'second half';
			const glyph = cell.getChars() || ' ';
			const ink = [cell.getFgColor(), !!cell.isBold(), !!cell.isDim(), !!cell.isInverse()];
			return [glyph, cell.getBgColor(), ...(glyph === ' ' && !cell.isInverse() ? [] : ink)].join();
		}),
	);
}

const codes = ['1', '2', '7', '31', '93', '44', '38;5;200', '48;5;17', '38;2;1;2;3', '48;2;9;8;7'];
const run = fc.record({
	styles: fc.subarray(codes),
	text: fc.string({
		unit: fc.constantFrom('a', 'b', ' ', ' ', '▅', '★', '界', 'e\u0301'),
		maxLength: 6,
	}),
});

export const styledLine = width =>
	fc.array(run, {maxLength: 6}).map(runs =>
		runs.reduce((line, {styles, text}) => {
			const next = `${line}${styles.map(code => `\x1b[${code}m`).join('')}${text}\x1b[0m`;
			return widthOf(next) <= width ? next : line;
		}, ''),
	);
