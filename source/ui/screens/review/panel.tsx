import {Box, Text} from 'ink';
import {type ReactElement, useMemo} from 'react';
import {describeAccuracy} from '../../../coach/accuracy.js';
import type {Review} from '../../../coach/review.js';
import type {Part, Story} from '../../../coach/story.js';
import {describeEnding, endingOf} from '../../../match/ending.js';
import type {Snapshot} from '../../../match/match.js';
import {type Game, gameOf} from '../../../rules/game.js';
import {colours} from '../../../rules/players.js';
import {lineIndex, sharedLength, sideLines} from '../../../study/variations.js';
import type {Size} from '../../../terminal/frame-diff.js';
import {firstThatFits, wrap} from '../../../text/fit.js';
import {count} from '../../../text/words.js';
import {panelWidth} from '../../kit/layout.js';
import {MovesPanel} from '../../kit/match/moves-panel.js';
import {statusOf} from '../../kit/match/status.js';
import {Picture, Styled, Token} from '../../kit/text.js';
import type {Theme} from '../../kit/theme/theme.js';
import {useView} from '../../runtime/view.js';
import {drawRanking, type Ranking} from './ranking.js';
import type {Moment} from './use-moment.js';

const barWidth: number = 8;
const fewestMoveRows: number = 6;

/** A low panel gives all its rows to the coach. */
export function headingRows({rows}: Size): number {
	return rows >= 18 ? 3 : 0;
}

/** Undefined once every move is judged. */
function describeProgress({glyphs}: Theme, review: Review): string | undefined {
	const judged = review.filter(Boolean).length;
	if (judged === review.length) return undefined;
	const filled = Math.floor((judged / review.length) * barWidth);
	const bar = glyphs.solid.repeat(filled) + glyphs.shade.repeat(barWidth - filled);
	return `Checking ${bar} ${judged}/${review.length}`;
}

/** The story is told from its opening part, and goes round. */
function numberOf(part: Part, {parts, opening}: Story): number {
	const steps = parts.indexOf(part) - (opening ? parts.indexOf(opening) : 0);
	return 1 + ((steps + parts.length) % parts.length);
}

type HeadingProps = {
	readonly played: Snapshot;
	readonly moment: Moment;
	readonly shown: Game;
	readonly isAnalysis: boolean;
};

export function ReviewHeading(props: HeadingProps): ReactElement | undefined {
	const {played, shown, isAnalysis} = props;
	const {review, story, part} = props.moment;
	const {size, theme} = useView();
	if (headingRows(size) === 0) return undefined;
	const ending = describeEnding(endingOf(played), played.names);
	const summary = firstThatFits(
		[`${ending}, ${count(review.length, 'move')}`, ending, describeEnding(endingOf(played))],
		panelWidth,
	);
	const progress = describeProgress(theme, review.slice(played.setUp));
	return (
		<Box flexDirection="column" flexShrink={0} marginBottom={1}>
			<Box justifyContent="space-between">
				<Styled bold>{isAnalysis ? 'ANALYSIS' : 'REVIEW'}</Styled>
				{part && story.isComplete && story.parts.length > 1 && (
					<Styled color="muted">{`part ${numberOf(part, story)} of ${story.parts.length}`}</Styled>
				)}
			</Box>
			<Styled color="muted">
				{isAnalysis ? statusOf({game: shown}, played.names).text : (progress ?? summary)}
			</Styled>
		</Box>
	);
}

function describeLine({variations}: Moment): string {
	const index = lineIndex(variations);
	const {length} = sideLines(variations);
	if (index === -1) return length > 0 ? `Moves, and ${count(length, 'what-if')}` : 'Moves';
	return `What-if ${index + 1} of ${length}`;
}

type DetailsProps = {
	readonly moment: Moment;
	readonly ranking: Ranking | undefined;
	readonly height: number;
	readonly hasWords: boolean;
};

/** The ranking, or else the moves and, if rows are left, how each side played. */
export function ReviewDetails({
	moment,
	ranking,
	height,
	hasWords,
}: DetailsProps): ReactElement | undefined {
	const {review, variations, game} = moment;
	const {line, at, floor} = variations;
	const whole = useMemo(() => gameOf(line, game), [line, game]);
	const room = height - (hasWords ? 1 : 0);
	const {theme} = useView();
	if (room >= 2 && ranking) {
		return (
			<Box flexShrink={0} marginTop={hasWords ? 1 : 0}>
				<Picture lines={drawRanking(theme, ranking, room)} width={panelWidth} />
			</Box>
		);
	}

	if (room < 2 || line.length <= floor) return undefined;

	const isJudged = review.length > floor && review.slice(floor).every(Boolean);
	const figures = colours.map(colour =>
		wrap(describeAccuracy(review, colour, moment.voice), panelWidth - 2),
	);
	const figureRows = figures.flat().length + 1;
	const isWorthSaying = whole.outcome !== 'open' || review.some(ply => ply?.mistake);
	const hasFigures = isJudged && isWorthSaying && room - figureRows >= fewestMoveRows;
	const shared = sharedLength(variations.game, line);
	return (
		<Box flexDirection="column" flexShrink={0} gap={1} marginTop={hasWords ? 1 : 0}>
			<MovesPanel
				game={whole}
				height={room - (hasFigures ? figureRows : 0)}
				heading={describeLine(moment)}
				from={floor}
				chosen={at - 1}
				badMoves={review.slice(0, shared).map(ply => Boolean(ply?.reason))}
			/>
			{hasFigures && (
				<Box flexDirection="column">
					{colours.map((colour, side) => (
						<Box key={colour} columnGap={1}>
							<Token colour={colour} />
							<Text>{figures[side]?.join('\n')}</Text>
						</Box>
					))}
				</Box>
			)}
		</Box>
	);
}
