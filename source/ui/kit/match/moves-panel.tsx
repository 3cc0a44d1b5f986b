import {Box, Text} from 'ink';
import {memo, type NamedExoticComponent, type ReactElement} from 'react';
import {type Game, moverOf} from '../../../rules/game.js';
import {windowStart} from '../layout.js';
import {Styled} from '../text.js';

type Props = {
	readonly game: Game;
	readonly height: number;
	readonly heading?: string;
	/** The first move to list, counted from 0. */
	readonly from?: number | undefined;
	/** The move to pick out and keep in view. */
	readonly chosen?: number;
	/** Which moves get a question mark. With this, each move takes more room. */
	readonly faults?: readonly boolean[];
};

const pairWidth: number = 12;

function Move({game, chosen, faults, index}: Props & {index: number}): ReactElement | undefined {
	const column = game.moves[index];
	if (column === undefined) return undefined;
	const text = `${column + 1}${faults?.[index] ? '?' : ''}`;
	const padded = faults ? ` ${text}`.padEnd(4) : ` ${text}`;
	return (
		<Styled color={moverOf(game, index)} bold={index === chosen}>
			{index === chosen ? `[${text}]`.padEnd(4) : padded}
		</Styled>
	);
}

/** Pairs of moves in two columns, each with the number of its first. If need be, the earliest go. */
export const MovesPanel: NamedExoticComponent<Props> = memo((props: Props) => {
	const {game, height, heading = 'Moves', from = 0, chosen = game.moves.length} = props;
	const rows = Math.max(1, height - 1);
	const all = [...game.moves.keys()].slice(from).filter((_, nth) => nth % 2 === 0);
	const first = windowStart(Math.floor((chosen - from) / 2), all.length, 2 * rows);
	const column = (start: number): ReactElement => (
		<Box flexDirection="column" width={pairWidth}>
			{all.slice(start, start + rows).map(index => (
				<Text key={index}>
					<Styled color="muted">{`${index + 1}.`.padStart(3)}</Styled>
					<Move {...props} index={index} />
					<Move {...props} index={index + 1} />
				</Text>
			))}
		</Box>
	);
	return (
		<Box flexDirection="column" flexShrink={0}>
			<Styled color="muted">{heading}</Styled>
			<Box>
				{column(first)}
				{column(first + rows)}
			</Box>
		</Box>
	);
});
