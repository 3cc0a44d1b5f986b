import type {Hints} from '../../../play/hints.js';
import {sharedLength} from '../../../study/variations.js';
import {drawHeader, hintedHeaderRows} from '../../kit/board/draw-header.js';
import type {Cursor} from '../../kit/board/pieces.js';
import type {Layout, Needs} from '../../kit/layout.js';
import type {Theme} from '../../kit/theme/theme.js';
import {drawChart, leastChartRows, mostChartRows} from './chart.js';
import type {Moment} from './use-moment.js';

export function headerNeeds(hints: Hints | undefined): Partial<Needs> {
	return {
		headerRows: hints ? hintedHeaderRows : leastChartRows,
		mayHint: true,
		wantedRows: mostChartRows + hintedHeaderRows,
	};
}

/** The chart, over the values and the cursor if there are rows for them all. */
export function drawReviewHeader(
	theme: Theme,
	{drawing, header}: Layout,
	{review, variations: {game, line, at, floor}}: Moment,
	over: {cursor: Cursor | undefined; hints: Hints | undefined},
): string[] {
	const ownRows = (over.hints ? hintedHeaderRows - 1 : 0) + (over.cursor ? 1 : 0);
	const height = Math.min(mostChartRows, header.height - ownRows);
	const hasChart = review.length > floor && height >= leastChartRows;
	const move = Math.min(at, sharedLength(game, line)) - floor;
	const chart = hasChart ? drawChart(theme, review.slice(floor), move, {...header, height}) : [];
	const room = header.height - chart.length;
	const own = drawHeader(theme, drawing, room, over).filter(Boolean);
	const gap = own.length > 0 && own.length < room ? [''] : [];
	return [...chart, ...gap, ...own];
}
