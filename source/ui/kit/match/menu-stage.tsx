import {Box} from 'ink';
import type {ReactElement} from 'react';
import type {Snapshot} from '../../../match/match.js';
import type {Viewer} from '../../../match/viewer.js';
import {useView} from '../../runtime/view.js';
import type {KeyHint} from '../../shell/bindings.js';
import {layoutFor} from '../layout.js';
import {Menu} from '../menu/menu.js';
import type {MenuState} from '../menu/use-menu.js';
import {Stage} from '../stage.js';
import {StatusBar} from '../status-bar.js';
import {Styled} from '../text.js';
import {ScorePanel, scorePanelRows} from './score-panel.js';
import {statusOf} from './status.js';

type Props = {
	readonly match: Snapshot;
	readonly viewer: Viewer;
	readonly title: string;
	readonly menu: MenuState;
	readonly note?: string | undefined;
	readonly keys: readonly KeyHint[];
};

const coveringWidth: number = 26;

/** A titled menu beside a match's board or, with no room for both, in its place. */
export function MenuStage({match, viewer, title, menu, note, keys}: Props): ReactElement {
	const {size, theme, settings} = useView();
	const layout = layoutFor(size, theme, {
		rules: match.game.rules,
		headerRows: 1,
		mayHint: settings.hints && viewer.mayHint,
	});
	const {panel, header, footer} = layout;
	const bar = {status: statusOf(match), note, keys};

	if (!panel || layout.lacking) {
		const width = Math.min(coveringWidth, size.columns);
		const height = Math.min(footer.top, size.rows - 3) - header.top;
		return (
			<Box flexDirection="column" marginTop={header.top} alignItems="center">
				<Box flexDirection="column" width={width} height={height + 1}>
					<Styled bold>{title}</Styled>
					<Menu {...{menu, width, height}} />
				</Box>
				<StatusBar
					{...bar}
					width={footer.width}
					height={size.rows - header.top - height - 1}
					isCentred
				/>
			</Box>
		);
	}

	const {width, height} = panel;
	const hasScore = scorePanelRows(panel) + 1 + menu.items.length <= height;
	return (
		<Stage layout={layout} board={{game: match.game}} header={[]} bar={bar}>
			{hasScore && <ScorePanel {...{match, viewer, width, height}} />}
			<Styled bold>{title}</Styled>
			<Menu menu={menu} width={width} height={height - 1} />
		</Stage>
	);
}
