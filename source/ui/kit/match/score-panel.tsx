import {Box, Text} from 'ink';
import {memo, type NamedExoticComponent, type ReactElement} from 'react';
import {gameNumberOf, type Snapshot, scoreOf} from '../../../match/match.js';
import {ownColourOf, type Viewer} from '../../../match/viewer.js';
import {formatSize, nameIfOther} from '../../../notation/rules-name.js';
import {type Colour, colourNames, colours} from '../../../rules/players.js';
import {lineWord, type Rules} from '../../../rules/rules.js';
import {firstThatFits, shorten} from '../../../text/fit.js';
import {widthOf} from '../../../text/width.js';
import {count} from '../../../text/words.js';
import {roomyPanelRows} from '../layout.js';
import type {Extent} from '../page.js';
import {Styled, Token} from '../text.js';

type Props = {readonly match: Snapshot; readonly viewer: Viewer};
type SideProps = Props & {readonly colour: Colour; readonly width: number};

/** A token, a colour's name, and the spaces after them. */
const sideWidth: number = 9;
const you: string = ' (you)';

export function scorePanelRows({height}: Extent): number {
	return height < roomyPanelRows ? 4 : 6;
}

function Side({match, viewer, colour, width}: SideProps): ReactElement {
	const points = String(scoreOf(match)[colour]);
	const room = width - sideWidth - points.length - 1;
	const isOwn = ownColourOf(viewer) === colour;
	const name = viewer.names[colour];
	const tagged = isOwn ? (name ? name + you : 'You') : (name ?? '');
	// An own name that has no room for its tag is shown whole, and the tag replaces the colour.
	const isCramped = isOwn && widthOf(tagged) > room;
	return (
		<Box>
			<Box width={sideWidth} columnGap={1}>
				<Token colour={colour} />
				<Styled color={colour} bold>
					{isCramped ? 'You' : colourNames[colour]}
				</Styled>
			</Box>
			<Box flexGrow={1}>
				<Text>{shorten(isCramped ? (name ?? '') : tagged, room)}</Text>
			</Box>
			<Styled bold>{points}</Styled>
		</Box>
	);
}

function describeGame(match: Snapshot, width: number): string {
	const {draw} = scoreOf(match);
	const game = `Game ${gameNumberOf(match)}`;
	const draws = draw > 0 ? `, ${count(draw, 'draw')}` : '';
	if (!match.firstTo) return game + draws;
	const length = `, first to ${match.firstTo}`;
	return firstThatFits([game + draws + length, game + length], width);
}

function titleOf(rules: Rules): string {
	const name = `CONNECT ${lineWord(rules).toUpperCase()}`;
	return nameIfOther(rules) ? `${name}, ${formatSize(rules)}` : name;
}

function Panel({match, viewer, width, height}: Props & Extent): ReactElement {
	const isRoomy = height >= roomyPanelRows;
	return (
		<Box flexDirection="column" flexShrink={0} marginBottom={1}>
			{isRoomy && <Styled bold>{titleOf(match.game.rules)}</Styled>}
			<Box marginBottom={isRoomy ? 1 : 0}>
				<Styled color="muted">{describeGame(match, width)}</Styled>
			</Box>
			{colours.map(colour => (
				<Side key={colour} {...{match, viewer, colour, width}} />
			))}
		</Box>
	);
}

function shownOf({match, viewer, width, height}: Props & Extent): string {
	const {red, yellow, draw} = scoreOf(match);
	const sides = [ownColourOf(viewer), viewer.names.red, viewer.names.yellow];
	return JSON.stringify([
		red,
		yellow,
		draw,
		gameNumberOf(match),
		match.firstTo,
		match.game.rules,
		sides,
		width,
		height,
	]);
}

/** It changes once a game, and the match with every move. */
export const ScorePanel: NamedExoticComponent<Props & Extent> = memo(
	Panel,
	(before, after) => shownOf(before) === shownOf(after),
);

function shortNameOf(viewer: Viewer, colour: Colour, room: number): string {
	const name = viewer.names[colour];
	if (ownColourOf(viewer) !== colour) return shorten(name ?? colourNames[colour], room + 1);
	return name && room >= 12 ? shorten(name, room - you.length) + you : 'You';
}

/** The score in one line, for a window with no panel. */
export function ScoreLine({match, viewer, width}: Props & {readonly width: number}): ReactElement {
	const score = scoreOf(match);
	return (
		<Box columnGap={2}>
			{colours.map(colour => (
				<Text key={colour}>
					<Token colour={colour} /> {shortNameOf(viewer, colour, Math.floor(width / 2) - 6)}{' '}
					<Styled bold>{score[colour]}</Styled>
				</Text>
			))}
		</Box>
	);
}
