import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {accuracyOf, describeAccuracy} from '../../../coach/commentary.js';
import type {Plies} from '../../../coach/judge.js';
import {describeEnding, endingOf} from '../../../match/ending.js';
import type {Snapshot} from '../../../match/match.js';
import {type Colour, colourNames, colours} from '../../../rules/players.js';
import {firstThatFits} from '../../../text/fit.js';
import {count} from '../../../text/words.js';
import {Paragraph, Styled, Token} from '../../kit/text.js';
import type {Theme} from '../../kit/theme/theme.js';
import {useView} from '../../runtime/view.js';
import {describeVerdict} from './words.js';

const barWidth: number = 8;

/** Undefined once every move is judged. */
export function describeProgress({glyphs}: Theme, plies: Plies): string | undefined {
	const judged = plies.filter(Boolean).length;
	if (judged === plies.length) return undefined;
	const filled = Math.floor((judged / plies.length) * barWidth);
	const bar = glyphs.solid.repeat(filled) + glyphs.shade.repeat(barWidth - filled);
	return `Solving ${bar} ${judged}/${plies.length}`;
}

function figures(plies: Plies, name: (colour: Colour) => string): string {
	return colours
		.map(colour => {
			const {kept, played} = accuracyOf(plies, colour);
			return `${name(colour)}${kept}/${played}`;
		})
		.join(' ');
}

export function briefAccuracy(plies: Plies): string {
	return figures(plies, colour => colourNames[colour].charAt(0));
}

/** Both players' figures in one line, for a window with no panel. */
export function accuracyLine(plies: Plies, width: number): string {
	const byName = figures(plies, colour => `${colourNames[colour]} `);
	const wordings = [
		`Kept the result: ${byName}`,
		`Kept: ${byName}`,
		`Kept ${briefAccuracy(plies)}`,
	];
	return firstThatFits(wordings, width);
}

type Props = {readonly played: Snapshot; readonly plies: Plies; readonly height: number};

export function ReviewPanel({played, plies, height}: Props): ReactElement {
	const progress = describeProgress(useView().theme, plies);
	const length = count(played.game.moves.length, 'move');
	return (
		<Box flexDirection="column" flexShrink={0} gap={height >= 14 ? 1 : 0}>
			<Box flexDirection="column">
				<Styled bold>REVIEW</Styled>
				<Paragraph color="muted">{`${describeEnding(endingOf(played))}, ${length}`}</Paragraph>
			</Box>
			<Box flexDirection="column">
				{progress ? (
					<Text>{progress}</Text>
				) : (
					colours.map(colour => (
						<Box key={colour} columnGap={1}>
							<Token colour={colour} />
							<Box flexDirection="column" flexGrow={1} flexBasis={0}>
								<Paragraph>{describeAccuracy(plies, colour)}</Paragraph>
							</Box>
						</Box>
					))
				)}
			</Box>
			<Paragraph>{describeVerdict(played, plies)}</Paragraph>
		</Box>
	);
}
