import type {ReactElement} from 'react';
import {decisiveIndex, type Plies} from '../../coach/judge.js';
import {hintsFrom} from '../../play/hints.js';
import {type Game, moverOf} from '../../rules/game.js';
import {drawHeader, hintedHeaderRows} from '../kit/board/draw-header.js';
import {useFall} from '../kit/board/use-fall.js';
import {layoutFor} from '../kit/layout.js';
import {Stage} from '../kit/stage.js';
import {useView} from '../runtime/view.js';
import {drawChart, leastChartRows} from './chart.js';
import {accuracyLine, briefAccuracy, progressLine, reviewPanel} from './panel.js';
import {describeMoment, describeVerdict, keysFor, type Moment} from './words.js';

type Props = {
	readonly game: Game;
	readonly plies: Plies;
	readonly moment: Moment;
	readonly problem: string | undefined;
};

export function ReviewStage({game, plies, moment, problem}: Props): ReactElement {
	const {size, theme} = useView();
	const {mode, move, ply, shown} = moment;
	const fallingRow = useFall(shown);

	const hints = mode.name === 'values' && ply ? hintsFrom(shown, ply.scores) : undefined;
	const column = mode.name === 'trying' ? mode.cursor : hints && ply?.column;
	const cursor = column === undefined ? undefined : {column, colour: moverOf(shown)};
	const headerRows = hints ? hintedHeaderRows : leastChartRows;
	const layout = layoutFor(size, theme, {headerRows, mayHint: true});
	const header = cursor
		? drawHeader(theme, layout.drawing, layout.header.height, {cursor, hints})
		: drawChart(theme, plies, move, layout.header);

	const verdict = describeVerdict(game, plies);
	const isAtQuietEnd =
		mode.name === 'played' && move === plies.length && decisiveIndex(game, plies) === null;
	const note = problem ?? (isAtQuietEnd && !layout.panel ? verdict : describeMoment(game, moment));
	const progress = progressLine(theme, plies);
	// With no panel, the progress goes first, until there is a mistake to read about.
	const status = layout.panel || ply?.mistake ? undefined : progress;
	const summary = progress ?? accuracyLine(theme, plies, size.columns);
	const extras = layout.panel || status ? [] : [summary];
	const brief = layout.panel || progress ? undefined : briefAccuracy(theme, plies);
	const hasMistakes = plies.some(each => each?.mistake);
	return (
		<Stage
			layout={layout}
			scene={{game: shown, cursor, fallingRow}}
			header={header}
			panel={layout.panel ? reviewPanel(theme, layout.panel, {game, plies, verdict}) : []}
			bar={{status, note, extras, brief, keys: keysFor(theme, moment, hasMistakes)}}
		/>
	);
}
