import {memo, type NamedExoticComponent} from 'react';
import {type Game, moverOf} from '../../../rules/game.js';
import {padEnd} from '../../../text/fit.js';
import {useView} from '../../runtime/view.js';
import {windowStart} from '../layout.js';
import {Picture} from '../text.js';
import {paint} from '../theme/paint.js';
import {muted, type Theme} from '../theme/theme.js';

type Props = {
	readonly game: Game;
	readonly height: number;
	readonly heading?: string;
	/** The first move to list, counted from 0. */
	readonly from?: number | undefined;
	/** The move to pick out and keep in view. */
	readonly chosen?: number;
	/** Which moves get a question mark. With this, each move takes more room. */
	readonly badMoves?: readonly boolean[];
};

const pairWidth: number = 12;

function textOf({game, chosen, badMoves}: Props, index: number): string {
	const column = game.moves[index];
	if (column === undefined) return '';
	const text = `${column + 1}${badMoves?.[index] ? '?' : ''}`;
	return (index === chosen ? `[${text}]` : ` ${text}`).padEnd(badMoves ? 4 : 0);
}

function paintPair(theme: Theme, props: Props, first: number): string {
	const move = (index: number): string =>
		paint(textOf(props, index), {tone: theme.palette[moverOf(props.game, index)].text});
	return muted(theme, `${first + 1}.`.padStart(3)) + move(first) + move(first + 1);
}

/** Pairs of moves in two columns, each with the number of its first. If need be, the earliest go. */
export const MovesPanel: NamedExoticComponent<Props> = memo((props: Props) => {
	const {game, height, heading = 'Moves', from = 0, chosen = game.moves.length} = props;
	const {theme} = useView();
	const rows = Math.max(1, height - 1);
	const all = [...game.moves.keys()].slice(from).filter((_, nth) => nth % 2 === 0);
	const first = windowStart(Math.floor((chosen - from) / 2), all.length, 2 * rows);
	const pairs = all.slice(first, first + 2 * rows).map(index => paintPair(theme, props, index));
	const lines = pairs.slice(0, rows).map((left, row) => {
		const right = pairs[rows + row];
		return right ? padEnd(left, pairWidth) + right : left;
	});
	return <Picture lines={[muted(theme, heading), ...lines]} width={2 * pairWidth} />;
});
