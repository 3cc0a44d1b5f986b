import {padEnd} from './fit.js';
import {widthOf} from './width.js';

type Fields = readonly string[];

/** Lines of text, with the fields in columns under the header's titles. */
export function tabulate(header: Fields, rows: readonly Fields[]): string {
	const widths = header.map((title, index) =>
		rows.reduce((widest, row) => Math.max(widest, widthOf(row[index] ?? '')), title.length),
	);
	const formatRow = (row: Fields): string =>
		row.map((cell, index) => padEnd(cell, widths[index] ?? 0)).join('  ');
	return [header, ...rows].map(row => `${formatRow(row).trimEnd()}\n`).join('');
}
