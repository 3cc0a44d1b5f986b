import {formatCells, parseCells, sliceCells} from '../../../terminal/cells.js';

/** Screens wrap their own text to fit the layout, so a line that is still too long is cut. */
export default function wrapText(text: string, width: number): string {
	return text
		.split('\n')
		.map(line => formatCells(sliceCells(parseCells(line), 0, width)))
		.join('\n');
}
