import {Box, Text} from 'ink';
import {memo, type NamedExoticComponent, type ReactElement} from 'react';
import {type Game, moverOf} from '../../../rules/game.js';
import {Styled} from '../text.js';

type Props = {readonly game: Game; readonly height: number};

const pairWidth: number = 12;

/** The moves from `index` on, counted from 0. */
function Pair({game, index}: {readonly game: Game; readonly index: number}): ReactElement {
	const [first = 0, second] = game.moves.slice(index);
	return (
		<Text>
			<Styled color="muted">{`${index + 1}.`.padStart(3)}</Styled>
			<Styled color={moverOf(game, index)}>{` ${first + 1}`}</Styled>
			{second !== undefined && <Styled color={moverOf(game, index + 1)}>{` ${second + 1}`}</Styled>}
		</Text>
	);
}

/** Pairs of moves in two columns, each with the number of its first. If they overflow, the earliest go. */
export const MovesPanel: NamedExoticComponent<Props> = memo(({game, height}: Props) => {
	const rows = Math.max(1, height - 1);
	const starts = [...game.moves.keys()].filter(index => index % 2 === 0).slice(-2 * rows);
	const column = (indices: readonly number[]): ReactElement => (
		<Box flexDirection="column" width={pairWidth}>
			{indices.map(index => (
				<Pair key={index} game={game} index={index} />
			))}
		</Box>
	);
	return (
		<Box flexDirection="column" flexShrink={0}>
			<Styled color="muted">Moves</Styled>
			<Box>
				{column(starts.slice(0, rows))}
				{column(starts.slice(rows))}
			</Box>
		</Box>
	);
});
