import {cut} from '../../text/fit.js';

/** One line of a terminal that is written over as the work goes. */
export type ProgressLine = {
	show(text: string): void;
	/** Must come before anything else is written to the terminal. */
	erase(): void;
};

const eraseLine: string = '\r\u001b[K';

export function createProgressLine(terminal: NodeJS.WriteStream): ProgressLine {
	let shown = '';
	function show(text: string): void {
		if (text !== shown) terminal.write(eraseLine + cut(text, (terminal.columns || 80) - 1));
		shown = text;
	}

	return {show, erase: () => show('')};
}
