import {Box, Text} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import type {Area} from './layout.js';

/** Styled lines as one node: Ink's cost grows with the number of nodes. */
export function Lines({lines}: {readonly lines: readonly string[]}): ReactElement {
	return <Text wrap="truncate">{lines.join('\n')}</Text>;
}

export function Place({area, children}: {area: Area; children: ReactNode}): ReactElement {
	const {left, top, width, height} = area;
	return (
		<Box
			position="absolute"
			flexDirection="column"
			marginLeft={left}
			marginTop={top}
			{...{width, height}}
		>
			{children}
		</Box>
	);
}

/** As many of the lines as the area holds. */
export function Block({area, lines}: {area: Area; lines: readonly string[]}): ReactElement {
	return (
		<Place area={area}>
			<Lines lines={lines.slice(0, area.height)} />
		</Place>
	);
}
