import type {ReactElement} from 'react';
import {type Match, scoreOf, turnOf} from '../../match/match.js';
import type {Hints} from '../../play/hints.js';
import type {Colour} from '../../rules/players.js';
import {wrap} from '../../text/fit.js';
import type {Cursor} from '../kit/board/draw-board.js';
import {drawHeader, hintedHeaderRows} from '../kit/board/draw-header.js';
import {useFall} from '../kit/board/use-fall.js';
import {type Area, layoutFor} from '../kit/layout.js';
import {Stage, type StageMenu} from '../kit/stage.js';
import type {KeyHint} from '../kit/status-bar.js';
import {muted} from '../kit/theme/theme.js';
import {useView} from '../runtime/view.js';
import type {Company} from './company.js';
import {asideLines, movesPanel, scoreLine, scorePanel} from './panel.js';
import {statusOf} from './status.js';

type Props = {
	readonly match: Match;
	/** The colours whose cursor this screen shows. */
	readonly controls: readonly Colour[];
	readonly company?: Company | undefined;
	readonly hints?: Hints | undefined;
	readonly note?: string | undefined;
	/** Too long for the status bar, so it takes the moves' place in the panel if it can. */
	readonly warning?: string | undefined;
	readonly keys: readonly KeyHint[];
	readonly menu?: StageMenu | undefined;
};

export function cursorOf(match: Match, controls: readonly Colour[]): Cursor | undefined {
	const turn = turnOf(match);
	const colour = turn && (controls.includes(turn) ? turn : controls[0]);
	return colour && {colour, column: match.cursors[colour], isWaiting: colour !== turn};
}

/** A match as it stands: board, score, moves and status. */
export function MatchStage(props: Props): ReactElement {
	const {match, controls, company, hints, warning, keys, menu} = props;
	const {size, theme, settings} = useView();
	const {game} = match;
	const fallingRow = useFall(game);
	const cursor = cursorOf(match, controls);
	const mayHint = settings.hints && !company;
	// The hints' rows stay through the computer's turn, so that the board does not hop.
	const headerRows = mayHint && cursor ? hintedHeaderRows : 1;
	const layout = layoutFor(size, theme, {headerRows, mayHint});

	function panelLines(area: Area): string[] {
		const score = scorePanel(theme, match, area, company);
		if (menu) return menu.title && score.length + menu.items.length + 1 > area.height ? [] : score;
		if (warning) return [...score, ...wrap(warning, area.width)];
		const lines = [...score, ...asideLines(theme, area, company)];
		return [...lines, ...movesPanel(theme, game, area.height - lines.length)];
	}

	const note = layout.panel && !menu ? props.note : (warning ?? props.note);
	const {red, yellow} = scoreOf(match);
	const asides = (company?.asides ?? []).map(text => muted(theme, text));
	const extras =
		layout.panel || menu?.title ? [] : [scoreLine(theme, match, size.columns, company), ...asides];
	return (
		<Stage
			layout={layout}
			scene={{game, cursor, fallingRow}}
			header={drawHeader(theme, layout.drawing, layout.header.height, {cursor, hints})}
			panel={layout.panel ? panelLines(layout.panel) : []}
			bar={{
				status: statusOf(theme, match),
				note,
				extras,
				keys,
				brief: extras.length > 0 && menu ? `${red}-${yellow}` : undefined,
			}}
			menu={menu}
		/>
	);
}
