// East Asian settings give "ambiguous" characters two cells, and no variable says so. We print
// some, and ask where the cursor is. Nothing waits for the answer.

/** One of each kind that the screens use, since terminals widen some kinds and not others. */
const samples: string = '●▅│←';

/** On the first row, the answer would be spelt like F3 with a modifier. */
const probeRow: number = 2;

export const widthProbe: string = `\u001b[${probeRow};1H${samples}\u001b[6n\u001b[2K`;

export function isMisfit({row, column}: {readonly row: number; readonly column: number}): boolean {
	return row === probeRow && column > samples.length + 1;
}
