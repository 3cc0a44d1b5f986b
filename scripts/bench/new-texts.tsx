// Prints how many bytes of heap Ink keeps after 10,000 texts that it has not seen before.
import {Box, render, Text} from 'ink';
import type {ReactElement} from 'react';

const stdout = {columns: 80, write(): void {}, on(): void {}, off(): void {}};
const ink = render(undefined, {stdout: stdout as unknown as NodeJS.WriteStream, debug: true});
let guests: number = 0;

function greeting(): ReactElement {
	return (
		<Box width={30}>
			<Text>guest{++guests} has sat down, and it is your turn to move.</Text>
		</Box>
	);
}

function heapAfter(frames: number): number {
	for (let frame = 0; frame < frames; frame++) ink.rerender(greeting());
	globalThis.gc?.();
	return process.memoryUsage().heapUsed;
}

const warm: number = heapAfter(2000);
process.stdout.write(String(heapAfter(10_000) - warm), () => process.exit());
