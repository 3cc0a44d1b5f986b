import {Box, Text} from 'ink';
import {memo, type NamedExoticComponent, type ReactElement} from 'react';
import {type Game, moverOf} from '../../../rules/game.js';
import {type Colour, opponentOf} from '../../../rules/players.js';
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
	readonly badMoves?: readonly boolean[];
};

const pairWidth: number = 12;

function textOf({game, chosen, badMoves}: Props, index: number): string {
	const column = game.moves[index];
	if (column === undefined) return '';
	const text = `${column + 1}${badMoves?.[index] ? '?' : ''}`;
	return (index === chosen ? `[${text}]` : ` ${text}`).padEnd(badMoves ? 4 : 0);
}

type PairProps = {number: number; colour: Colour; first: string; second: string};

/** A move changes one pair, and the rest need not be made again. */
const Pair: NamedExoticComponent<PairProps> = memo(({number, colour, first, second}: PairProps) => (
	<Text>
		<Styled color="muted">{`${number}.`.padStart(3)}</Styled>
		<Styled color={colour}>{first}</Styled>
		<Styled color={opponentOf(colour)}>{second}</Styled>
	</Text>
));

/** Pairs of moves in two columns, each with the number of its first. If need be, the earliest go. */
export const MovesPanel: NamedExoticComponent<Props> = memo((props: Props) => {
	const {game, height, heading = 'Moves', from = 0, chosen = game.moves.length} = props;
	const rows = Math.max(1, height - 1);
	const all = [...game.moves.keys()].slice(from).filter((_, nth) => nth % 2 === 0);
	const first = windowStart(Math.floor((chosen - from) / 2), all.length, 2 * rows);
	const column = (start: number): ReactElement => (
		<Box flexDirection="column" width={pairWidth}>
			{all.slice(start, start + rows).map(index => (
				<Pair
					key={index}
					number={index + 1}
					colour={moverOf(game, index)}
					first={textOf(props, index)}
					second={textOf(props, index + 1)}
				/>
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
