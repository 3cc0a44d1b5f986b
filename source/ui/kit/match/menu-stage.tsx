import {Box} from 'ink';
import type {ReactElement} from 'react';
import type {Snapshot} from '../../../match/match.js';
import {peopleOf, type Viewer} from '../../../match/viewer.js';
import {useView} from '../../runtime/view.js';
import type {KeyHint} from '../../shell/bindings.js';
import {type Layout, layoutFor, menuLayoutFor, tallestMenu} from '../layout.js';
import {Menu} from '../menu/menu.js';
import type {MenuState} from '../menu/use-menu.js';
import {Stage} from '../stage.js';
import {type Bar, StatusBar} from '../status-bar.js';
import {Paragraph, rowsOfParagraph, Styled} from '../text.js';
import {ScorePanel, scorePanelRows} from './score-panel.js';
import {statusOf} from './status.js';

type Props = {
	readonly match: Snapshot;
	readonly viewer: Viewer;
	readonly title: string;
	readonly menu: MenuState;
	readonly note?: string | undefined;
	/** The match has not begun, and the menu may change its board. */
	readonly isPreview?: boolean;
	readonly keys: readonly KeyHint[];
};

const coveringWidth: number = 26;
const barRows: number = 4;

type AloneProps = Pick<Props, 'title' | 'menu'> & {readonly bar: Bar};

/** For a window with no room for the board. A menu that has a panel keeps that place. */
function MenuAlone({title, menu, bar, panel}: AloneProps & Pick<Layout, 'panel'>): ReactElement {
	const {columns, rows} = useView().size;
	const width = panel?.width ?? Math.min(coveringWidth, columns);
	const top = panel?.top ?? Math.max(0, Math.floor((rows - tallestMenu - barRows) / 2));
	const height = panel?.height ?? Math.min(tallestMenu, rows - barRows);
	return (
		<Box flexDirection="column" marginTop={top}>
			<Box
				flexDirection="column"
				flexShrink={0}
				{...{width, height}}
				marginLeft={panel?.left ?? Math.floor((columns - width) / 2)}
			>
				<Styled bold>{title}</Styled>
				<Menu menu={menu} width={width} height={height - 1} />
			</Box>
			<StatusBar {...bar} width={columns} height={rows - top - height} isCentred />
		</Box>
	);
}

/** A titled menu beside a match's board or, with no room for both, in its place. */
export function MenuStage(props: Props): ReactElement {
	const {match, viewer, title, menu, note, keys, isPreview} = props;
	const {size, theme, settings} = useView();
	const {rules} = match.game;
	const inPlay = layoutFor(size, theme, {
		rules,
		headerRows: 1,
		mayHint: settings.hints && viewer.mayHint,
	});
	const rows = 1 + menu.items.length;
	// The board stays where it was in play, if the whole menu fits beside it there.
	const staysPut = !isPreview && !inPlay.lacking && rows <= (inPlay.panel?.height ?? 0);
	const layout = staysPut ? inPlay : menuLayoutFor(size, theme, rules);
	const {panel} = layout;
	const bar = {
		status: isPreview ? undefined : statusOf(match, peopleOf(match, viewer)),
		note,
		keys,
	};
	if (!panel || layout.lacking) return <MenuAlone {...{title, menu, bar, panel}} />;

	const {width, height} = panel;
	const hasScore = !isPreview && scorePanelRows(panel) + rows <= height;
	// In a tall window the status bar is too far from the row that the note explains.
	const isNoteBeside =
		isPreview && note !== undefined && rows + 1 + rowsOfParagraph(note, width) <= height;
	return (
		<Stage layout={layout} board={{game: match.game}} header={[]} bar={isNoteBeside ? {keys} : bar}>
			{hasScore && <ScorePanel {...{match, viewer, width, height}} />}
			<Styled bold>{title}</Styled>
			<Menu menu={menu} width={width} height={height - 1} />
			{isNoteBeside && (
				<Box marginTop={1} flexDirection="column">
					<Paragraph color="muted">{note}</Paragraph>
				</Box>
			)}
		</Stage>
	);
}
