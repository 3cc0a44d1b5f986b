import {Box} from 'ink';
import type {ReactElement} from 'react';
import type {Match} from '../../../match/match.js';
import {briefScore} from '../../../match/summary.js';
import type {Viewer} from '../../../match/viewer.js';
import type {Hints} from '../../../play/hints.js';
import {useView} from '../../runtime/view.js';
import type {KeyHint} from '../../shell/bindings.js';
import type {Cursor} from '../board/draw-board.js';
import {drawHeader, hintedHeaderRows} from '../board/draw-header.js';
import {layoutFor} from '../layout.js';
import {Menu} from '../menu/menu.js';
import type {MenuState} from '../menu/use-menu.js';
import type {Room} from '../page.js';
import {Stage} from '../stage.js';
import {Paragraph, rowsOfParagraph, Styled} from '../text.js';
import {MovesPanel} from './moves-panel.js';
import {ScoreLine, ScorePanel, scorePanelRows} from './score-panel.js';
import {statusOf} from './status.js';

type Props = {
	readonly match: Match;
	readonly viewer: Viewer;
	readonly cursor: Cursor | undefined;
	readonly hints: Hints | undefined;
	readonly note: string | undefined;
	/** Too long for the status bar, so it takes the moves' place in the panel if it can. */
	readonly warning: string | undefined;
	/** A short, quiet line that stays. */
	readonly aside: string | undefined;
	readonly keys: readonly KeyHint[];
	/** It takes the moves' place, or goes under the board. */
	readonly menu: MenuState | undefined;
};

function UnderScore({match, warning, aside, menu, width, height}: Props & Room): ReactElement {
	if (menu) return <Menu {...{menu, width, height}} />;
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

/** A match as it stands: board, score, moves and status. */
export function MatchStage(props: Props): ReactElement {
	const {match, viewer, cursor, hints, warning, aside, keys, menu} = props;
	const {size, theme, settings} = useView();
	const mayHint = settings.hints && viewer.mayHint;
	// The hints' rows stay through the computer's turn, so that the board does not hop.
	const headerRows = mayHint && cursor ? hintedHeaderRows : 1;
	const layout = layoutFor(size, theme, {headerRows, mayHint});
	const {panel} = layout;

	const extras = [<ScoreLine key="score" {...{match, viewer}} width={size.columns} />];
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
			board={{game: match.game, cursor}}
			header={drawHeader(theme, layout.drawing, layout.header.height, {cursor, hints})}
			bar={{
				status: statusOf(match),
				note: panel && !menu ? props.note : (warning ?? props.note),
				extras: panel ? [] : extras,
				brief: !panel && menu ? briefScore(match) : undefined,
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
