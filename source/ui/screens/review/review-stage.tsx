import {Text} from 'ink';
import type {ReactElement} from 'react';
import {decisiveIndex, type Plies} from '../../../coach/judge.js';
import {outcomeOf} from '../../../match/ending.js';
import type {Snapshot} from '../../../match/match.js';
import {hintsFrom} from '../../../play/hints.js';
import {moverOf} from '../../../rules/game.js';
import {drawHeader, hintedHeaderRows} from '../../kit/board/draw-header.js';
import {layoutFor} from '../../kit/layout.js';
import {Stage} from '../../kit/stage.js';
import {useView} from '../../runtime/view.js';
import type {KeyHint} from '../../shell/bindings.js';
import {drawChart, leastChartRows} from './chart.js';
import {accuracyLine, briefAccuracy, describeProgress, ReviewPanel} from './panel.js';
import {describeMoment, describeVerdict, type Moment} from './words.js';

type Props = {
	readonly played: Snapshot;
	readonly plies: Plies;
	readonly moment: Moment;
	readonly problem: string | undefined;
	readonly keys: readonly KeyHint[];
};

export function ReviewStage({played, plies, moment, problem, keys}: Props): ReactElement {
	const {size, theme} = useView();
	const {mode, move, ply, shown} = moment;

	const hints = mode.name === 'values' && ply ? hintsFrom(shown, ply.scores) : undefined;
	const column = mode.name === 'trying' ? mode.cursor : hints && ply?.column;
	const cursor = column === undefined ? undefined : {column, colour: moverOf(shown)};
	const headerRows = hints ? hintedHeaderRows : leastChartRows;
	const layout = layoutFor(size, theme, {headerRows, mayHint: true});
	const {panel} = layout;
	const header = cursor
		? drawHeader(theme, layout.drawing, layout.header.height, {cursor, hints})
		: drawChart(theme, plies, move, layout.header);

	const isQuiet = decisiveIndex({outcome: outcomeOf(played)}, plies) === null;
	const isAtQuietEnd = isQuiet && mode.name === 'played' && move === plies.length;
	const verdict = isAtQuietEnd && !panel ? describeVerdict(played, plies) : undefined;
	const note = problem ?? verdict ?? describeMoment(played.game, moment);
	const progress = describeProgress(theme, plies);
	const summary = <Text key="summary">{progress ?? accuracyLine(plies, size.columns)}</Text>;
	const brief = panel ? undefined : (progress ?? briefAccuracy(plies));
	return (
		<Stage
			layout={layout}
			board={{game: shown, cursor}}
			header={header}
			bar={{note, extras: panel ? [] : [summary], brief, keys}}
		>
			{panel && <ReviewPanel {...{played, plies}} height={panel.height} />}
		</Stage>
	);
}
