import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {summariseWin, winOf} from '../../../coach/ending.js';
import {type Match, matchWinnerOf, turnOf} from '../../../match/match.js';
import {briefScore, describeMatchWin} from '../../../match/summary.js';
import {ownColourOf, peopleOf, type Viewer} from '../../../match/viewer.js';
import type {Hints} from '../../../play/hints.js';
import type {Rules} from '../../../rules/rules.js';
import {wrap} from '../../../text/fit.js';
import {widthOf} from '../../../text/width.js';
import {useView} from '../../runtime/view.js';
import type {KeyHint} from '../../shell/bindings.js';
import {drawHeader, hintedHeaderRows} from '../board/draw-header.js';
import type {BoardView, Cursor} from '../board/pieces.js';
import {type Speech, useSpeech} from '../coach/use-speech.js';
import {type Layout, layoutFor} from '../layout.js';
import {Menu} from '../menu/menu.js';
import type {MenuState} from '../menu/use-menu.js';
import type {Extent} from '../page.js';
import {Stage} from '../stage.js';
import type {Status} from '../status-bar.js';
import type {Offer} from '../status-fit.js';
import {Paragraph, rowsOfParagraph, Styled} from '../text.js';
import {drawBanner} from './draw-banner.js';
import {MovesPanel} from './moves-panel.js';
import {ScoreLine, ScorePanel, scorePanelRows} from './score-panel.js';
import {statusOf} from './status.js';

type MatchRoom = {readonly layout: Layout; readonly speech: Speech};

type Props = {
	readonly match: Match;
	readonly viewer: Viewer;
	readonly room: MatchRoom;
	readonly cursor: Cursor | undefined;
	/** What the coach has put on the board. */
	readonly advice: Pick<BoardView, 'marks' | 'ghosts'> | undefined;
	readonly hints: Hints | undefined;
	readonly note: string | undefined;
	/** Too long for the status bar, so it takes the moves' place in the panel if it can. */
	readonly warning: string | undefined;
	/** A short, quiet line that stays. */
	readonly aside: string | undefined;
	readonly keys: readonly KeyHint[];
	readonly offers: readonly Offer[];
	/** It takes the moves' place, or goes under the board. */
	readonly menu: MenuState | undefined;
};

/** Lays a match out, with room for words that are too long for the status bar. */
export function useMatchRoom(
	rules: Rules,
	viewer: Viewer,
	cursor: Cursor | undefined,
	text: string | undefined,
): MatchRoom {
	const {size, theme, settings} = useView();
	const mayHint = settings.hints && viewer.mayHint;
	// The hints' rows stay through the computer's turn, so that the board does not hop.
	const headerRows = mayHint && cursor ? hintedHeaderRows : 1;
	const layout = layoutFor(size, theme, {rules, headerRows, mayHint});
	const {panel, footer} = layout;
	const speech = useSpeech(
		text,
		panel
			? {...panel, height: panel.height - scorePanelRows(panel)}
			: {...footer, height: footer.height - 2},
	);
	return {layout, speech};
}

function UnderScore(props: Props & Extent): ReactElement {
	const {match, room, warning, aside, menu, width, height} = props;
	if (menu) {
		// While the game goes on, a menu holds the answers to the note.
		const question = (turnOf(match) && props.note) || '';
		const fits = question !== '' && rowsOfParagraph(question, width) + menu.items.length <= height;
		return (
			<>
				{fits && <Paragraph bold>{question}</Paragraph>}
				<Menu {...{menu, width, height}} />
			</>
		);
	}

	if (room.speech.lines.length > 0) return <Text>{room.speech.lines.join('\n')}</Text>;
	if (warning) return <Paragraph>{warning}</Paragraph>;
	const asideRows = aside ? rowsOfParagraph(aside, width) + 1 : 0;
	return (
		<>
			{aside && (
				<Box height={asideRows} flexShrink={0} flexDirection="column">
					<Paragraph color="muted">{aside}</Paragraph>
				</Box>
			)}
			<MovesPanel game={match.game} height={height - asideRows} />
		</>
	);
}

/** How the game was won goes beside the status or, failing that, over the board. It is never cut. */
function captionOf(
	how: string,
	{header, footer}: Layout,
	status: Status,
	note: string | undefined,
): {note?: string; header?: string[]} | undefined {
	if (!note && widthOf(` ${status.text}   ${how}`) <= footer.width) return {note: how};
	const lines = wrap(how, header.width);
	return lines.length <= header.height ? {header: lines} : undefined;
}

/** A match as it stands: board, score, moves and status. */
export function MatchStage(props: Props): ReactElement {
	const {match, viewer, room, cursor, advice, hints, warning, aside, keys, offers, menu} = props;
	const {size, theme} = useView();
	const {layout, speech} = room;
	const {panel} = layout;
	const names = peopleOf(match, viewer);
	const status = statusOf(match, names);
	const endsMatch = matchWinnerOf(match) !== undefined;
	const banner = drawBanner(theme, match, layout.header);
	const said = (banner ? undefined : describeMatchWin(match)) ?? props.note;
	const win = winOf(match.game, match.setUp);
	const you = ownColourOf(viewer);
	const wordings = win ? [summariseWin(win, {you, names}), summariseWin(win, {you})] : [];
	const caption = wordings
		.map(how => captionOf(how, layout, status, said ?? warning))
		.find(Boolean);
	const spoken = panel ? '' : speech.lines.join(' ');
	const note = spoken || (panel && !menu ? said : (warning ?? said)) || caption?.note;

	// Offers come before a match's first move, when the keys are worth more than a score of 0-0.
	const extras =
		offers.length > 0 ? [] : [<ScoreLine key="score" {...{match, viewer}} width={size.columns} />];
	if (aside) {
		extras.push(
			<Styled key="aside" color="muted">
				{aside}
			</Styled>,
		);
	}

	return (
		<Stage
			layout={layout}
			board={{
				game: match.game,
				gameId: match.gameId,
				endsMatch,
				cursor,
				marks: advice?.marks,
				ghosts: advice?.ghosts,
			}}
			header={
				banner ??
				caption?.header ??
				(() => drawHeader(theme, layout.drawing, layout.header.height, {cursor, hints}))
			}
			bar={{
				// The key that reads on needs the row more.
				status: spoken && layout.footer.height < 3 ? undefined : status,
				note,
				offers,
				extras: panel ? [] : extras,
				brief: !panel && menu && !turnOf(match) && !endsMatch ? briefScore(match) : undefined,
				keys,
			}}
			strip={panel ? undefined : menu}
		>
			{panel && (
				<>
					<ScorePanel {...{match, viewer}} width={panel.width} height={panel.height} />
					<UnderScore
						{...props}
						width={panel.width}
						height={panel.height - scorePanelRows(panel)}
					/>
				</>
			)}
		</Stage>
	);
}
